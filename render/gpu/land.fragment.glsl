#version 330
// The ground: textures that bleed into each other, a grid, and a rim. It is baked, so it may be slow.

uniform sampler2D cells;
uniform sampler2DArray textures;
uniform sampler2D noise;
uniform float cell_pixels;
uniform vec3 rim_color;

in vec2 place;
out vec4 color;

const float RIM = 0.13;
const float SHADOW = 0.5;

int kind_at(ivec2 cell) {
    bool is_inside = cell == clamp(cell, ivec2(0), textureSize(cells, 0) - 1);
    return is_inside ? int(texelFetch(cells, cell, 0).r * 255.0 + 0.5) : 0;
}

// How far this place is from the board's edge, up to a cell: negative on the board.
float past_the_edge(out vec2 outwards) {
    ivec2 home = ivec2(floor(place));
    bool is_hole = kind_at(home) == 0;
    vec2 nearest = vec2(1.0, 0.0);
    for (int index = 0; index < 9; index++) {
        ivec2 cell = home + ivec2(index % 3, index / 3) - 1;
        vec2 away = place - clamp(place, vec2(cell), vec2(cell + 1));
        if ((kind_at(cell) == 0) != is_hole && dot(away, away) < dot(nearest, nearest)) {
            nearest = away;
        }
    }
    float side = is_hole ? 1.0 : -1.0;
    outwards = side * nearest / max(length(nearest), 1e-4);
    return side * length(nearest);
}

// The four nearest cells compete for this place. Noise bends their borders, and the bright
// parts of a texture hold out longest, as stones stand out of sand.
vec3 soil() {
    vec2 bend = textureLod(noise, place / 9.0, 0.0).rg - 0.5;
    vec2 fray = textureLod(noise, place / 2.3, 0.0).ba - 0.5;
    vec2 bent = place - 0.5 + bend * 0.55 + fray * 0.3;
    vec2 across = fract(bent);
    int kinds[4];
    float shares[4];
    for (int index = 0; index < 4; index++) {
        ivec2 offset = ivec2(index % 2, index / 2);
        vec2 nearness = mix(1.0 - across, across, vec2(offset));
        kinds[index] = kind_at(ivec2(floor(bent)) + offset);
        shares[index] = nearness.x * nearness.y;
    }
    vec4 sum = vec4(0.0);
    for (int index = 0; index < 4; index++) {
        float share = 0.0;
        for (int other = 0; other < 4; other++) {
            share += kinds[other] == kinds[index] ? shares[other] : 0.0;
        }
        vec3 texel = textureLod(textures, vec3(place / 8.0, kinds[index] - 1), 0.0).rgb;
        float weight = shares[index] * pow(share * (0.6 + texel.g), 3.0) + 1e-9;
        sum += kinds[index] == 0 ? vec4(0.0) : vec4(texel, 1.0) * weight;
    }
    return sum.rgb / max(sum.a, 1e-12);
}

void main() {
    vec2 outwards;
    float past = past_the_edge(outwards);

    vec3 ground = soil() * (0.9 + 0.34 * textureLod(noise, place / 61.0, 0.0).b);
    vec2 to_line = (0.5 - abs(fract(place) - 0.5)) * cell_pixels;
    float line = clamp(0.5 + cell_pixels / 80.0 - min(to_line.x, to_line.y), 0.0, 1.0);
    ground *= 1.0 - 0.3 * line;
    ground *= 1.0 - 0.5 * pow(smoothstep(-0.7, 0.0, past), 2.0);

    float slope = clamp(past / RIM, 0.0, 1.0) * 2.0 - 1.0;
    float lit = dot(outwards * slope, vec2(-0.55, -0.83));
    vec3 rim = rim_color * (1.35 + 0.75 * lit - 0.45 * slope * slope);

    vec4 shadow = vec4(0.0, 0.0, 0.0, 0.75 * pow(1.0 - smoothstep(0.0, SHADOW, past), 1.5));
    vec3 solid = mix(ground, rim, clamp(past * cell_pixels + 0.5, 0.0, 1.0));
    color = mix(vec4(solid, 1.0), shadow, clamp((past - RIM) * cell_pixels + 0.5, 0.0, 1.0));
}
