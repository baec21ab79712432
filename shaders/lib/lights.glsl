// Sampling of emissive triangles, point lights and the sun. Needs trace.glsl.
#ifndef LIGHTS_GLSL
#define LIGHTS_GLSL
#include "sampling.glsl"
#include "surface.glsl"

// The cosine of max(a - b, 0), for angles from 0 to π.
float cosOfExcess(float cosA, float cosB) {
    return cosA >= cosB ? 1.0 : cosA * cosB + sqrt(max((1.0 - cosA * cosA) * (1.0 - cosB * cosB), 0.0));
}

// An estimate of the light that a node gives to a point, which is 0 only if it can give none
// (Conty Estevez and Kulla 2018).
float importance(uint node, vec3 p, vec3 n) {
    vec3 offset = lightNodes[node].centre - p;
    float distance2 = max(dot(offset, offset), 1e-6), radius2 = lightNodes[node].radius * lightNodes[node].radius;
    vec3 wi = offset * inversesqrt(distance2);
    float cosBounds = distance2 > radius2 ? sqrt(1.0 - radius2 / distance2) : -1.0;
    vec4 cone = vec4(unpackSnorm2x16(lightNodes[node].cone.x), unpackSnorm2x16(lightNodes[node].cone.y));
    float cosEmitter = cosOfExcess(cosOfExcess(-dot(cone.xyz, wi), cone.w), cosBounds);
    float cosReceiver = cosOfExcess(dot(n, wi), cosBounds);
    return lightNodes[node].power * max(cosEmitter, 0.0) * max(cosReceiver, 0.0) / max(distance2, 0.25 * radius2);
}

// Walks down the light tree. Returns an emitter and the chance of choosing it, or NONE.
uint chooseEmitter(vec3 p, vec3 n, float u, out float chance) {
    chance = 1.0;
    if (frame.lightRoot == NONE) return NONE;
    uint child = lightNodes[frame.lightRoot].child;
    while ((child & LIGHT_LEAF) == 0) {
        float first = importance(child, p, n), total = first + importance(child + 1, p, n);
        if (!(total > 0.0)) return NONE;
        float share = first / total;
        bool second = u >= share;
        u = min(second ? (u - share) / (1.0 - share) : u / share, 0.9999999);
        chance *= second ? 1.0 - share : share;
        child = lightNodes[child + uint(second)].child;
    }
    return child & ~LIGHT_LEAF;
}

struct LightSample {
    vec3 position;
    vec3 light; // incident radiance over the density per unit solid angle
};

// How far a point light's shadows are cast from its centre.
const float BULB_RADIUS = 3.0;

LightSample sampleEmitter(Emitter e, vec3 p, vec2 u) {
    vec3 a = e.a - p, b = e.b - p, c = e.c - p;
    if (e.softening > 0.0)
        return LightSample(e.a + BULB_RADIUS * sampleSphere(u), e.light / (dot(a, a) + e.softening * e.softening));

    vec3 doubleArea = cross(b - a, c - a), normal = normalize(doubleArea);
    float height = -dot(a, normal);
    if (height <= 0.0) return LightSample(e.a, vec3(0));

    // Sampling by area is exact enough for a small triangle, and wild beside a large one.
    vec3 wa = normalize(a), wb = normalize(b), wc = normalize(c), offset;
    float omega = solidAngle(wa, wb, wc);
    if (omega > 0.02) {
        vec3 wi = sampleSphericalTriangle(wa, wb, wc, omega, u);
        offset = wi * height / max(-dot(wi, normal), 1e-6);
    } else {
        offset = mat3(a, b, c) * sampleTriangle(u);
        omega = 0.5 * length(doubleArea) * height / pow(length(offset), 3.0);
    }
    return LightSample(liftOff(p + offset, normal), e.light * omega);
}

// One sample of the radiance that a white Lambertian surface reflects from the emitters.
// u.x chooses the emitter, and u.yz the point on it.
vec3 directLight(vec3 p, vec3 n, vec3 u) {
    float chance;
    uint emitter = chooseEmitter(p, n, u.x, chance);
    if (emitter == NONE) return vec3(0);
    LightSample s = sampleEmitter(emitters[emitter], p, u.yz);
    float reach = distance(s.position, p);
    vec3 wi = (s.position - p) / reach, light = s.light * dot(n, wi) / (PI * chance);
    if (!(luminance(light) > 0.0)) return vec3(0);
    return light * transmittance(Ray(p, 0.0, wi, reach), SEEN_BY_LIGHT);
}

// The sine of the sun's angular radius: twice the real one's, for shadows that soften sooner.
const float SUN_RADIUS = 0.01;

bool facesSun(vec3 n) { return frame.sunIrradiance.rgb != vec3(0) && dot(n, frame.sunDirection.xyz) > 0.0; }

vec3 sampleSun(vec2 u) { return normalize(frame.sunDirection.xyz + SUN_RADIUS * sampleSphere(u)); }

// The radiance that a white Lambertian surface reflects, if it sees the sun.
vec3 sunLight(vec3 n) { return frame.sunIrradiance.rgb * dot(n, frame.sunDirection.xyz) / PI; }

#endif
