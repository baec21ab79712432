// All textures lie in one array image, a tile for each mip level, so that no descriptor is ever indexed.
// A texture is named by its first tile << 4 | its last level.
#ifndef TEXTURE_GLSL
#define TEXTURE_GLSL
#include "resources.glsl"

const float ATLAS_PAGE = 2064.0;

// A footprint below the size of any texel.
const float SHARPEST = -16.0;

// Linear colour and alpha, averaged over a footprint that is given as log2 of its share of the longer side.
// It reads the level below that: add a random fraction to the footprint to blend two over time.
// The texture repeats, through a border of one texel around each tile, or else ends at its edge.
vec4 sampleTile(uint name, vec2 uv, float footprint, bool repeats, bool nearest) {
    float last = float(name & 15);
    uvec2 tile = tiles[(name >> 4) + uint(clamp(last + footprint, 0.0, last))];
    vec2 corner = vec2(tile.x & 0xfff, (tile.x >> 12) & 0xfff), size = vec2(tile.y & 0xffff, tile.y >> 16);
    vec2 texel = repeats ? fract(uv) * size : clamp(uv * size, vec2(0.5), size - 0.5);
    return textureLod(atlas, vec3((corner + (nearest ? floor(texel) + 0.5 : texel)) / ATLAS_PAGE, tile.x >> 24), 0.0);
}

vec4 sampleTexture(uint name, vec2 uv, float footprint) { return sampleTile(name, uv, footprint, true, frameHas(NEAREST)); }

vec4 samplePicture(uint name, vec2 uv, float footprint) { return sampleTile(name, uv, footprint, false, false); }

#endif
