#version 330
// Lays one picture of a mosaic on the screen. The uniforms are those of a sheet.

uniform vec2 screen;
uniform vec2 origin;
uniform vec4 axes;
uniform vec4 part;

in vec2 corner;
in vec4 extent;  // Left, top, width, height.
in float layer;

out vec3 texel;

void main() {
    vec2 place = clamp(extent.xy + corner * extent.zw, part.xy, part.xy + part.zw);
    texel = vec3((place - extent.xy) / extent.zw, layer);
    vec2 pixel = origin + place.x * axes.xy + place.y * axes.zw;
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
