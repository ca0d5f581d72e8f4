#version 330

uniform sampler2DArray pictures;

in vec3 texel;
out vec4 color;

void main() {
    color = textureLod(pictures, texel, 0.0);
}
