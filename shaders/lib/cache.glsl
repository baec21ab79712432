// The radiance cache: a hash table of cells in space, each with the light that a white surface in it
// would reflect. Cells grow with their distance from the eye, and each side of space has its own.
#ifndef CACHE_GLSL
#define CACHE_GLSL
#include "maths.glsl"
#include "random.glsl"
#include "resources.glsl"

// A cell with too few samples gives way to one this many doublings larger.
const float COARSE = 2.0, FEW_SAMPLES = 1.5;

float cellLevel(vec3 p) { return ceil(log2(frame.cellAngle * max(distance(p, frame.camera.eye.xyz), 200.0))); }

// A cell's bucket, and its key there.
uvec2 cellAt(vec3 p, vec3 n, float level) {
    uvec3 cell = uvec3(ivec3(floor(p * exp2(-level))));
    vec3 size = abs(n);
    uint side = size.z >= 0.9 * max(size.x, size.y) ? uint(n.z > 0.0) : size.x >= 0.9 * size.y ? 2 + uint(n.x > 0.0) : 4 + uint(n.y > 0.0);
    uint code = hash(hash(hash(cell.x + (side << 24) + (uint(level) << 27)) + cell.y) + cell.z);
    return uvec2(code & (frame.cacheBuckets - 1), hash(code + 31 * cell.x + 1021 * cell.y) | 1);
}

uint slotOf(uvec4 keys, uint key) { return keys.x == key ? 0 : keys.y == key ? 1 : keys.z == key ? 2 : keys.w == key ? 3 : NONE; }

vec4 readCell(uvec2 cell) {
    uint slot = slotOf(buckets[cell.x].keys, cell.y);
    return slot == NONE ? vec4(0) : buckets[cell.x].light[slot];
}

// p is lifted off its surface. A blur from -0.5 to 0.5 moves it along that, which hides the cells over time.
vec3 cachedLight(vec3 p, vec3 n, vec2 blur) {
    float level = cellLevel(p);
    vec4 fine = readCell(cellAt(p + frameAbout(n) * vec3(exp2(level) * blur, 0), n, level));
    if (fine.a >= FEW_SAMPLES) return fine.rgb;
    vec4 coarse = readCell(cellAt(p, n, level + COARSE));
    return coarse.a > 0.0 ? coarse.rgb : fine.rgb;
}

// The light that one step of a cell's sums stands for.
float sumUnit(vec4 light) { return max(max(luminance(light.rgb), meter.ambient), 1e-5) / 1024.0; }

// No more can overflow a sum.
const uint MOST_SAMPLES = 2048;

#ifdef WRITES_BUFFERS
// Adds a sample to a cell, unless its bucket is full. cache.comp takes the sums in.
void teachCell(uvec2 cell, vec3 light) {
    uint slot = slotOf(buckets[cell.x].keys, cell.y);
    for (uint i = 0; i < 4 && slot == NONE; i++) {
        uint was = atomicCompSwap(buckets[cell.x].keys[i], 0, cell.y);
        if (was == 0 || was == cell.y) slot = i;
    }
    if (slot == NONE || atomicAdd(buckets[cell.x].sums[slot].w, 1) >= MOST_SAMPLES) return;
    // A rare find of a far, strong lamp would stay in a settled cell as a blotch.
    vec4 known = buckets[cell.x].light[slot];
    vec3 steps = light / sumUnit(known);
    uvec3 sum = uvec3(steps * min(1024.0 * (known.a < 4.0 ? 1024.0 : 96.0) / (largest(steps) + 1.0), 1.0) + random());
    atomicAdd(buckets[cell.x].sums[slot].x, sum.x);
    atomicAdd(buckets[cell.x].sums[slot].y, sum.y);
    atomicAdd(buckets[cell.x].sums[slot].z, sum.z);
}
#endif

#endif
