#version 330
// Lays part of a sheet on the screen. A sheet has coordinates of its own, such as cells.

uniform vec2 screen;
uniform vec2 origin;  // The pixel of the sheet's (0, 0).
uniform vec4 axes;    // The pixels in one step across, and in one step down.
uniform vec4 part;    // Left, top, width, height.

in vec2 corner;
out vec2 place;

void main() {
    place = part.xy + corner * part.zw;
    vec2 pixel = origin + place.x * axes.xy + place.y * axes.zw;
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
