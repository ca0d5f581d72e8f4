#version 330
// A piece of a crowd: its art over a shadow, or from far away a dot. Colours are premultiplied.

uniform sampler2DArray pictures;

in vec2 uv;
in vec2 in_clip;
flat in vec4 tint;
flat in vec3 detail;

out vec4 color;

void main() {
    float outwards = length(uv - 0.5);
    color = vec4(tint.rgb, 1.0) * (1.0 - smoothstep(0.3, 0.5, outwards));
    if (detail.y > 0.0) {
        vec4 art = texture(pictures, vec3(uv, detail.x));
        vec4 overlay = texture(pictures, vec3(uv, detail.x + 1.0)) * vec4(tint.rgb, 1.0) * detail.z;
        art = overlay + art * (1.0 - overlay.a);
        vec4 shadow = vec4(tint.rgb * 0.3 * detail.z, 0.7) * (1.0 - smoothstep(0.2, 0.5, outwards));
        color = mix(color, art + shadow * (1.0 - art.a), detail.y);
    }
    color *= tint.a * step(max(abs(in_clip.x), abs(in_clip.y)), 0.5);
}
