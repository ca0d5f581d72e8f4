#version 330
// One texture, stretched over a rectangle of the sheet.

uniform sampler2D picture;
uniform vec4 extent;  // Left, top, width, height.

in vec2 place;
out vec4 color;

void main() {
    color = textureLod(picture, (place - extent.xy) / extent.zw, 0.0);
}
