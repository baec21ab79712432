// From a hit to the surface there.
#ifndef SURFACE_GLSL
#define SURFACE_GLSL
#include "sheer.glsl"

const float MAX_ALBEDO = 0.95;

struct Surface {
    vec3 position;
    vec3 flatNormal, normal; // both on the side that the ray came from
    float distance, area;    // from the ray's origin; of the triangle
    vec4 colour;
    uint material, flags;
    vec2 uv;
    float footprint; // as sampleTexture takes it
    bool front;
};

// The ray is a cone, of the given width at its origin, that widens by spread per unit of length.
// That picks the texture's level (Akenine-Möller et al. 2019). u is uniform in [0,1).
Surface surfaceAt(Hit hit, Ray ray, float width, float spread, float u) {
    mat3x4 toWorld = instances[hit.instance].toWorld;
    mat3 corners = cornersOf(verticesOf(hit));

    Surface s;
    s.position = vec4(corners * weightsOf(hit), 1) * toWorld;
    s.distance = distance(s.position, ray.origin);
    vec3 doubleArea = cross(corners[1] - corners[0], corners[2] - corners[0]);
    s.area = 0.5 * length(doubleArea);
    s.flatNormal = normalize(vec4(doubleArea, 0) * toWorld);
    float cosView = -dot(s.flatNormal, ray.direction);
    s.front = cosView > 0.0;
    s.normal = s.flatNormal = s.front ? s.flatNormal : -s.flatNormal;

    // The mean of the footprint's two axes: jitter and the history filter the rest of the long one.
    float footprint = (width + spread * s.distance) * inversesqrt(max(abs(cosView), 0.01) * dot(toWorld[0].xyz, toWorld[0].xyz));
    s.footprint = triangles[hit.triangle].uvDensity + log2(max(footprint, 1e-6)) + u;
    s.material = triangles[hit.triangle].material;
    s.flags = materials[s.material].flags;
    s.uv = movedUV(hit, s.material, s.flags);
    s.colour = sampleTexture(materials[s.material].colour, s.uv, s.footprint);
    s.colour.rgb = min(materials[s.material].factor * s.colour.rgb, 1.0);
    return s;
}

uint kindOf(Surface s) { return s.flags & KIND_BITS; }

vec3 albedoOf(Surface s) { return min(s.colour.rgb, MAX_ALBEDO); }

float opacityOf(Surface s, Hit hit) { return materials[s.material].opacity * instances[hit.instance].opacity; }

// The radiance of the opaque share.
vec3 emissionOf(Surface s) {
    uint glow = materials[s.material].glow;
    if (glow == NONE || !s.front) return vec3(0);
    return materials[s.material].emission * sampleTexture(glow, s.uv, s.footprint).rgb;
}

// What an instance shows of its colour whatever light falls on it.
vec3 ownLightOf(Surface s, Hit hit) { return s.colour.rgb * (instances[hit.instance].ambient * meter.ambient); }

// The directions of the texture's u and v.
mat2x3 tangentsOf(Hit hit) {
    mat3 corners = cornersOf(verticesOf(hit));
    vec2 uv1 = triangles[hit.triangle].uv[1] - triangles[hit.triangle].uv[0];
    vec2 uv2 = triangles[hit.triangle].uv[2] - triangles[hit.triangle].uv[0];
    vec3 edge1 = corners[1] - corners[0], edge2 = corners[2] - corners[0];
    float handedness = sign(uv1.x * uv2.y - uv1.y * uv2.x);
    mat3x4 toWorld = instances[hit.instance].toWorld;
    vec3 u = vec4(edge1 * uv2.y - edge2 * uv1.y, 0) * toWorld, v = vec4(edge2 * uv1.x - edge1 * uv2.x, 0) * toWorld;
    return handedness * mat2x3(u * inversesqrt(dot(u, u) + 1e-30), v * inversesqrt(dot(v, v) + 1e-30));
}

// Leans a normal just so far that wo sees its front.
vec3 facing(vec3 n, vec3 wo) { return normalize(n + wo * max(0.02 - dot(n, wo), 0.0)); }

// The opaque share of a surface, with its smooth normals and its normal map. It smooths s.normal too.
Bsdf bsdfOf(inout Surface s, Hit hit, vec3 wo) {
    vec3 smoothed = vec4(smoothNormalOf(verticesOf(hit), hit), 0) * instances[hit.instance].toWorld;
    s.normal = normalize(faceforward(smoothed, -s.flatNormal, smoothed) + 1e-4 * s.flatNormal);

    vec4 finish = unpackUnorm4x8(materials[s.material].finish);
    float metalness = finish.y;
    vec3 n = s.normal;
    uint normals = materials[s.material].normals;
    if (normals != NONE) {
        vec4 texel = sampleTile(normals, s.uv, s.footprint, true, false);
        vec3 bumped = normalize(tangentsOf(hit) * ((2.0 * texel.xy - 1.0) * materials[s.material].bump) + max(texel.z, 0.05) * n);
        if (dot(bumped, s.flatNormal) > 0.0) n = bumped;
        metalness *= texel.a;
    }
    float roughness = (s.flags & ROUGH_ALPHA) != 0 ? max(finish.x, s.colour.a) : finish.x;
    vec3 f0 = mix(vec3(5.0 * finish.z * DIELECTRIC_F0), s.colour.rgb, metalness);
    return Bsdf(facing(n, wo), albedoOf(s) * (1.0 - metalness), f0, roughness);
}

// Where the same point of the same instance was a frame ago.
vec3 previousPosition(Hit hit) {
    uvec3 v = triangles[hit.triangle].vertices + instances[hit.instance].previousFirstVertex;
    return vec4(cornersOf(v) * weightsOf(hit), 1) * instances[hit.instance].previousToWorld;
}

#endif
