// What all ways of tracing share: a hit, and the test of surfaces that light may pass.
#ifndef HIT_GLSL
#define HIT_GLSL
#include "random.glsl"
#include "texture.glsl"

struct Hit {
    uint instance; // NONE for a miss
    uint triangle;
    vec2 barycentrics;
};

const Hit MISS = Hit(NONE, 0, vec2(0));

struct Ray {
    vec3 origin;
    float near;
    vec3 direction;
    float far;
};

// Instance masks.
const uint SEEN_BY_EYE = 1, SEEN_BY_LIGHT = 2;

// The seed of a ray that stops at every surface that shows at all.
const uint STOP_AT_ALL = 0;

Hit hitAt(int instance, int geometry, int primitive, vec2 barycentrics) {
    uint first = instances[instance].firstTriangle + geometry * instances[instance].opaqueTriangles;
    return Hit(instance, first + primitive, barycentrics);
}

vec2 uvAt(Hit hit) {
    vec2 b = hit.barycentrics;
    uint t = hit.triangle;
    return triangles[t].uv[0] * (1.0 - b.x - b.y) + triangles[t].uv[1] * b.x + triangles[t].uv[2] * b.y;
}

// The share of light that a surface stops. Panes and liquids have a face for each side, and count once.
float opacityAt(Hit hit, bool front) {
    uint m = triangles[hit.triangle].material, flags = materials[m].flags;
    if (!front && (flags & MATERIAL_TWO_SIDED) == 0) return 0.0;
    if (materials[m].holes != NONE && sampleTexture(materials[m].holes, uvAt(hit), SHARPEST, true).a < 0.5) return 0.0;
    return materials[m].opacity;
}

// Whether a ray stops here: by chance, in proportion to the opacity.
bool stopsAt(Hit hit, float opacity, uint seed) {
    return opacity > (seed == STOP_AT_ALL ? 0.0 : unitFloat(hash(seed + hit.triangle)));
}

uint opacitySeed(ivec2 pixel, uint ray) { return hash(pixelSeed(pixel, STREAM_OPACITY) + 4 * frame.number + ray) | 1; }

// The pipeline's ray payload. A closest-hit ray starts with its seed in triangle. A shadow ray
// starts with SHADOW in instance, and carries its transmittance in the other three words.
const uint SHADOW = NONE - 1;

vec3 carriedLight(Hit payload) { return vec3(uintBitsToFloat(payload.triangle), payload.barycentrics); }

Hit carryLight(vec3 light) { return Hit(SHADOW, floatBitsToUint(light.r), light.gb); }

#endif
