#version 330
// What is out of sight. Its edge is feathered into the lighter side, so that black stays black.

uniform sampler2D before;  // For each part of a cell: 1 if it is not clear, and 1 if it is black.
uniform sampler2D after;
uniform float change;

in vec2 place;  // In parts.
out vec4 color;

const float DIM = 0.58;

vec2 at(sampler2D masks, float x, float y) {
    return textureLod(masks, vec2(x, y), 0.0).rg;
}

// A cubic B-spline in four linear lookups, which rounds the steps of a slanting edge away.
float depth(sampler2D masks) {
    vec2 size = vec2(textureSize(masks, 0));
    vec2 home = floor(place - 0.5), ahead = place - 0.5 - home, behind = 1.0 - ahead;
    vec2 first = behind * behind * behind / 6.0, last = ahead * ahead * ahead / 6.0;
    vec2 second = 2.0 / 3.0 - ahead * ahead * (1.0 - ahead / 2.0);
    vec2 near = first + second;
    vec2 low = (home - 0.5 + second / near) / size;
    vec2 high = (home + 1.5 + last / (1.0 - near)) / size;
    vec2 top = mix(at(masks, high.x, low.y), at(masks, low.x, low.y), near.x);
    vec2 foot = mix(at(masks, high.x, high.y), at(masks, low.x, high.y), near.x);
    vec2 shares = mix(foot, top, near.y);
    return mix(DIM * smoothstep(0.05, 0.95, shares.x), 1.0, smoothstep(0.0, 0.46, shares.y));
}

void main() {
    float dark = depth(after);
    if (change < 1.0) dark = max(dark, mix(depth(before), dark, change));
    color = vec4(0.0, 0.0, 0.0, dark);
}
