// A GGX layer over a Lambertian base. wo points to the eye and wi to the light; densities are per unit solid angle.
#ifndef BSDF_GLSL
#define BSDF_GLSL
#include "sampling.glsl"

struct Bsdf {
    vec3 n;
    vec3 albedo; // of the base
    vec3 f0;     // the layer's reflectance head-on; without any there is no layer
    float roughness;
};

const float DIELECTRIC_F0 = 0.04, LEAST_ALPHA = 0.004;

bool isGlossy(Bsdf b) { return largest(b.f0) > 0.0; }

float alphaOf(Bsdf b) { return max(b.roughness * b.roughness, LEAST_ALPHA); }

// The reflectance at a grazing angle. Less than a dielectric's f0 means that the whole layer is fainter.
float f90Of(Bsdf b) { return min(largest(b.f0) / DIELECTRIC_F0, 1.0); }

vec3 schlick(vec3 f0, float f90, float cosTheta) { return mix(f0, vec3(f90), square(square(1.0 - cosTheta)) * (1.0 - cosTheta)); }

// The unpolarised reflectance of a smooth boundary. eta is the far index over the near one.
float fresnel(float cosTheta, float eta) {
    float sinT2 = (1.0 - cosTheta * cosTheta) / (eta * eta);
    if (sinT2 >= 1.0) return 1.0;
    float cosT = sqrt(1.0 - sinT2);
    return 0.5 * (square((eta * cosTheta - cosT) / (eta * cosTheta + cosT)) + square((cosTheta - eta * cosT) / (cosTheta + eta * cosT)));
}

// The Trowbridge-Reitz distribution. The cross product keeps a sharp peak precise.
float D(vec3 n, vec3 wm, float alpha) {
    vec3 across = cross(n, wm);
    return square(alpha / (dot(across, across) + square(alpha * dot(n, wm)))) / PI;
}

// cos θ × (1 + 2Λ), with Smith's Λ.
float smith(float cosTheta, float alpha) { return sqrt(mix(cosTheta * cosTheta, 1.0, alpha * alpha)); }

// A normal of those that wo sees, about +Z (Dupuy and Benyoub 2023).
vec3 sampleVisibleNormal(vec3 wo, float alpha, vec2 u) {
    vec3 stretched = normalize(vec3(alpha * wo.xy, wo.z));
    vec3 wm = sampleSphere(vec2(u.x * 0.5 * (1.0 + stretched.z), u.y)) + stretched;
    return normalize(vec3(alpha * wm.xy, max(wm.z, 1e-6)));
}

// The layer's albedo is f0 × A + f90 × B. These are least-squares cubics in cos θ (rows) and roughness
// (columns) of the two integrals, with a mean error of 0.01.
const mat4 FIT_A = mat4(0.0271, 4.1589, -5.8491, 2.6546, 1.0412, -7.0642, 14.5418, -8.1335,
                        1.4563, -4.6551, -3.0535, 4.9965, -1.7072, 6.4235, -4.6767, 0.1155);
const mat4 FIT_B = mat4(0.9814, -4.0973, 5.5873, -2.4829, -1.8617, 10.1727, -16.4674, 8.2236,
                        0.4399, -7.1403, 15.6362, -9.0489, 0.5107, 0.8073, -4.4437, 3.1833);

vec4 powers(float x) { return vec4(1, x, x * x, x * x * x); }

vec3 layerAlbedo(Bsdf b, float cosTheta) {
    vec4 mu = powers(clamp(cosTheta, 0.0, 1.0)), r = powers(b.roughness);
    return min(b.f0 * max(dot(mu, FIT_A * r), 0.0) + f90Of(b) * max(dot(mu, FIT_B * r), 0.0), 1.0);
}

// The share of light at an angle that gets past the layer to the base, and its mean over the hemisphere.
// The base takes both directions' shares, which keeps it reciprocal (Kelemen and Szirmay-Kalos 2001).
vec4 passingFit(Bsdf b) { return vec4(1, 0, 0, 0) - (min(largest(b.f0), 0.2) * FIT_A + f90Of(b) * FIT_B) * powers(b.roughness); }

float passing(vec4 fit, float cosTheta) { return clamp(dot(fit, powers(cosTheta)), 0.0, 1.0); }

float meanPassing(vec4 fit) { return dot(fit, vec4(1.0, 2.0 / 3.0, 0.5, 0.4)); }

float cosView(Bsdf b, vec3 wo) { return max(dot(b.n, wo), 1e-4); }

// What the base reflects of even light, toward wo.
vec3 baseAlbedo(Bsdf b, vec3 wo) { return b.albedo * passing(passingFit(b), cosView(b, wo)); }

// The BSDF times cos θi is baseAlbedo × diffuse + specular.
struct Response {
    float diffuse;
    vec3 specular;
    float diffuseDensity, specularDensity; // of wi, from each lobe's sampler
};

Response respond(Bsdf b, vec3 wo, vec3 wi) {
    float cosI = max(dot(b.n, wi), 0.0);
    Response r = Response(cosI / PI, vec3(0), cosI / PI, 0.0);
    if (isGlossy(b) && cosI > 0.0) {
        vec4 fit = passingFit(b);
        r.diffuse *= passing(fit, cosI) / meanPassing(fit);
        vec3 wm = normalize(wo + wi);
        float alpha = alphaOf(b), cosO = cosView(b, wo), d = D(b.n, wm, alpha), smithO = smith(cosO, alpha);
        r.specular = schlick(b.f0, f90Of(b), min(dot(wo, wm), 1.0)) * (0.5 * d * cosI / (cosI * smithO + cosO * smith(cosI, alpha)));
        r.specularDensity = 0.5 * d / (cosO + smithO);
    }
    return r;
}

// A direction from the layer's lobe, or else the base's.
vec3 sampleLobe(Bsdf b, vec3 wo, bool specular, vec2 u) {
    if (!specular) return sampleCosine(b.n, u);
    mat3 toWorld = frameAbout(b.n);
    return reflect(-wo, toWorld * sampleVisibleNormal(wo * toWorld, alphaOf(b), u));
}

// The density of a direction whose lobe is the layer's by the given chance.
float mixedDensity(Response r, float specularChance) { return mix(r.diffuseDensity, r.specularDensity, specularChance); }

#endif
