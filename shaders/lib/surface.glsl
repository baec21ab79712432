// From a hit to the surface there.
#ifndef SURFACE_GLSL
#define SURFACE_GLSL
#include "hit.glsl"
#include "maths.glsl"

const float FAR = 1e6, MAX_ALBEDO = 0.95;

struct Surface {
    vec3 position;
    vec3 flatNormal, normal; // both on the side that the ray came from
    vec3 albedo;
    uint material;
    vec2 uv;
    float footprint; // as sampleTexture takes it
    bool front;
};

vec3 weightsOf(Hit hit) { return vec3(1.0 - hit.barycentrics.x - hit.barycentrics.y, hit.barycentrics); }

mat3 cornersOf(uvec3 v) { return mat3(vertices[v.x].position, vertices[v.y].position, vertices[v.z].position); }

bool isSky(Hit hit) {
    return hit.instance == NONE || (materials[triangles[hit.triangle].material].flags & MATERIAL_SKY) != 0;
}

// The ray is a cone that widens by spread per unit of length, which picks the texture's level
// (Akenine-Möller et al. 2019). u is uniform in [0,1).
Surface surfaceAt(Hit hit, Ray ray, float spread, float u) {
    uvec3 v = triangles[hit.triangle].vertices + instances[hit.instance].firstVertex;
    mat3x4 toWorld = instances[hit.instance].toWorld;
    mat3 corners = cornersOf(v);
    mat3 normals = mat3(unpackNormal(vertices[v.x].normal), unpackNormal(vertices[v.y].normal), unpackNormal(vertices[v.z].normal));

    Surface s;
    s.position = vec4(corners * weightsOf(hit), 1) * toWorld;
    s.flatNormal = normalize(vec4(cross(corners[1] - corners[0], corners[2] - corners[0]), 0) * toWorld);
    float cosView = -dot(s.flatNormal, ray.direction);
    if (cosView < 0.0) s.flatNormal = -s.flatNormal;
    vec3 smoothNormal = vec4(normals * weightsOf(hit), 0) * toWorld;
    s.normal = normalize(faceforward(smoothNormal, -s.flatNormal, smoothNormal) + 1e-3 * s.flatNormal);

    // The mean of the footprint's two axes: jitter and the history filter the rest of the long one.
    float footprint = spread * distance(s.position, ray.origin) * inversesqrt(max(abs(cosView), 0.01));
    s.footprint = triangles[hit.triangle].uvDensity + log2(max(footprint, 1e-6)) + u;
    s.uv = uvAt(hit);
    s.material = triangles[hit.triangle].material;
    s.front = cosView > 0.0;
    s.albedo = min(materials[s.material].factor * sampleTexture(materials[s.material].colour, s.uv, s.footprint, true).rgb, MAX_ALBEDO);
    return s;
}

vec3 emissionOf(Surface s) {
    uint glow = materials[s.material].glow;
    if (glow == NONE || !s.front) return vec3(0);
    return materials[s.material].emission * sampleTexture(glow, s.uv, s.footprint, true).rgb;
}

// The normal with the material's normal map, whose axes follow the texture's.
vec3 bumpedNormal(Surface s, Hit hit) {
    uint normals = materials[s.material].normals;
    if (normals == NONE) return s.normal;
    vec3 texel = sampleTexture(normals, s.uv, s.footprint, true).rgb;
    vec2 slope = (2.0 * texel.xy - 1.0) * materials[s.material].bump;

    mat3 corners = cornersOf(triangles[hit.triangle].vertices + instances[hit.instance].firstVertex);
    vec2 uv1 = triangles[hit.triangle].uv[1] - triangles[hit.triangle].uv[0];
    vec2 uv2 = triangles[hit.triangle].uv[2] - triangles[hit.triangle].uv[0];
    vec3 edge1 = corners[1] - corners[0], edge2 = corners[2] - corners[0];
    float handedness = sign(uv1.x * uv2.y - uv1.y * uv2.x);
    vec3 lean = handedness * (slope.x * normalize(edge1 * uv2.y - edge2 * uv1.y) + slope.y * normalize(edge2 * uv1.x - edge1 * uv2.x));
    vec3 bumped = normalize(vec4(lean, 0) * instances[hit.instance].toWorld + max(texel.z, 0.05) * s.normal);
    return dot(bumped, s.flatNormal) > 0.0 ? bumped : s.normal;
}

// Where the same point of the same instance was a frame ago.
vec3 previousPosition(Hit hit) {
    uvec3 v = triangles[hit.triangle].vertices + instances[hit.instance].previousFirstVertex;
    return vec4(cornersOf(v) * weightsOf(hit), 1) * instances[hit.instance].previousToWorld;
}

// A point just clear of a surface, by more than the rounding of its coordinates.
vec3 liftOff(vec3 position, vec3 normal) {
    return position + normal * (0.02 + 1e-6 * dot(abs(position), vec3(1)));
}

#endif
