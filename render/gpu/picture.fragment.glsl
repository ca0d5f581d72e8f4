#version 330
// One texture, stretched over the part of the sheet that is drawn.

uniform sampler2D picture;
uniform vec4 part;

in vec2 place;
out vec4 color;

void main() {
    color = textureLod(picture, (place - part.xy) / part.zw, 0.0);
}
