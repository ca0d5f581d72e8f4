#version 330
// A map's ground: textures that bleed into each other, and that stop short at a hole.

uniform sampler2D cells;  // Each one's kind, and 1 if it is no hole, in a frame of holes.
uniform sampler2DArray textures;
uniform sampler2D noise;
uniform float level;  // Of the textures' mipmaps.

in vec2 place;
out vec4 color;

const float FEATHER = 0.06;

int kind_at(vec2 point) {
    ivec2 cell = clamp(ivec2(floor(point)) + 1, ivec2(0), textureSize(cells, 0) - 1);
    return int(texelFetch(cells, cell, 0).r * 255.0 + 0.5);
}

// All of a cell is covered, and a feather's width of the hole beside it.
float cover() {
    vec2 between = place + 0.5;
    vec2 sharpened = floor(between) + smoothstep(0.5 - FEATHER, 0.5 + FEATHER, fract(between));
    float solid = textureLod(cells, (sharpened + 0.5) / vec2(textureSize(cells, 0)), 0.0).g;
    return smoothstep(0.0, 0.5, solid);
}

void main() {
    float covered = cover();
    if (covered == 0.0) discard;

    // The four nearest cells compete for this place, along borders that noise bends.
    vec4 ripple = textureLod(noise, place / 4.3, 0.0) - 0.5;
    vec2 bent = place - 0.5 + ripple.rg * 0.35;
    vec2 across = fract(bent);
    ivec4 kinds = ivec4(
        kind_at(bent), kind_at(bent + vec2(1, 0)), kind_at(bent + vec2(0, 1)), kind_at(bent + 1.0)
    );
    vec4 nearness = vec2(1.0 - across.x, across.x).xyxy * vec2(1.0 - across.y, across.y).xxyy;
    nearness = (nearness + 1e-4) * vec4(notEqual(kinds, ivec4(0)));

    // Only the two kinds with the largest shares are looked up.
    ivec2 best = ivec2(0);
    vec2 shares = vec2(0.0);
    for (int index = 0; index < 4; index++) {
        int kind = kinds[index];
        float share = kind == best.x ? 0.0 : dot(nearness, vec4(equal(kinds, ivec4(kind))));
        if (share > shares.x) {
            best = ivec2(kind, best.x);
            shares = vec2(share, shares.x);
        } else if (share > shares.y) {
            best.y = kind;
            shares.y = share;
        }
    }
    vec3 first = textureLod(textures, vec3(place / 8.0, best.x - 1), level).rgb;
    vec3 second = textureLod(textures, vec3(place / 8.0, best.y - 1), level).rgb;
    vec2 weights = shares / max(shares.x, 1e-6) * (0.6 + vec2(first.g, second.g));
    weights *= weights;
    weights *= weights;
    color = vec4(mix(first, second, weights.y / (weights.x + weights.y + 1e-9)), 1.0) * covered;
}
