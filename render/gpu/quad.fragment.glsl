#version 330
// A rounded box, filled with a colour or a picture from the atlas. Colours are premultiplied.

uniform sampler2D atlas;

in vec2 local;
in vec2 uv;
in vec2 in_clip;
in vec4 tint;
in float gleam;
flat in vec4 outline;
flat in vec4 edge_color;
flat in vec2 finish;

out vec4 color;

void main() {
    vec2 past = abs(local) - outline.xy + outline.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - outline.z;
    float cover = clamp(0.5 - outside * finish.x, 0.0, 1.0);
    color = mix(tint, edge_color, clamp(outside + outline.w + 0.5, 0.0, 1.0));
    if (finish.y > 0.5) {
        color *= textureLod(atlas, uv, 0.0);
        color.rgb *= 1.0 + 0.7 * max(1.0 - gleam * gleam, 0.0);
    }
    color *= cover * cover * (3.0 - 2.0 * cover);
    color *= step(max(abs(in_clip.x), abs(in_clip.y)), 0.5);
}
