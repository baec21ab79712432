// From a hit to the surface there.
#ifndef SURFACE_GLSL
#define SURFACE_GLSL
#include "hit.glsl"
#include "maths.glsl"

const float FAR = 1e6;

struct Surface {
    vec3 position;
    vec3 flatNormal, normal; // both on the side that the ray came from
    vec3 albedo;
    vec3 emission; // toward the ray
    float opacity;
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
    float lod = triangles[hit.triangle].texelDensity + log2(max(footprint, 1e-6));
    uint m = triangles[hit.triangle].material;
    s.albedo = sampleTexture(materials[m].texture, uvAt(hit), lod + u, true).rgb;
    s.emission = cosView > 0.0 ? materials[m].emission * s.albedo : vec3(0);
    s.opacity = materials[m].opacity;
    return s;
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
