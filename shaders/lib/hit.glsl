// What all ways of tracing share: rays, hits, and where on its triangle a hit lies.
#ifndef HIT_GLSL
#define HIT_GLSL
#include "maths.glsl"
#include "texture.glsl"

const float FAR = 1e6;

struct Ray {
    vec3 origin, direction;
    float far;
};

struct Hit {
    uint instance; // NONE for a miss
    uint triangle;
    vec2 barycentrics;
};

const Hit MISS = Hit(NONE, 0, vec2(0));

// Instance masks.
const uint SOLID = 1, SHADOWLESS = 2, BODY = 4, WEAPON = 8, SHELL = 16, BODY_SHELL = 32;
const uint FROM_EYE = SOLID | SHADOWLESS | WEAPON, FROM_ELSEWHERE = SOLID | SHADOWLESS | BODY;

Hit hitAt(int instance, int geometry, int primitive, vec2 barycentrics) {
    uint first = instances[instance].firstTriangle + geometry * instances[instance].opaqueTriangles;
    return Hit(instance, first + primitive, barycentrics);
}

vec3 weightsOf(Hit hit) { return vec3(1.0 - hit.barycentrics.x - hit.barycentrics.y, hit.barycentrics); }

uvec3 verticesOf(Hit hit) { return triangles[hit.triangle].vertices + instances[hit.instance].firstVertex; }

mat3 cornersOf(uvec3 v) { return mat3(vertices[v.x].position, vertices[v.y].position, vertices[v.z].position); }

vec3 positionOf(Hit hit) { return vec4(cornersOf(verticesOf(hit)) * weightsOf(hit), 1) * instances[hit.instance].toWorld; }

// In the model's space, and not of unit length.
vec3 smoothNormalOf(uvec3 v, Hit hit) {
    return mat3(unpackNormal(vertices[v.x].normal), unpackNormal(vertices[v.y].normal), unpackNormal(vertices[v.z].normal)) * weightsOf(hit);
}

vec2 uvAt(Hit hit) {
    uint t = hit.triangle;
    return mat3x2(triangles[t].uv[0], triangles[t].uv[1], triangles[t].uv[2]) * weightsOf(hit);
}

// The texture coordinates as a material's flow and warp move them.
vec2 movedUV(Hit hit, uint material, uint flags) {
    vec2 uv = uvAt(hit);
    if ((flags & (WARP | FLOW)) == 0) return uv;
    if ((flags & WARP) != 0) uv += 0.125 * sin(2.0 * PI * (0.5 * uv.yx + frame.time / 6.4));
    return uv + fract(materials[material].flow * frame.time);
}

bool isSky(Hit hit) {
    return hit.instance == NONE || (materials[triangles[hit.triangle].material].flags & KIND_BITS) == OPENING;
}

#endif
