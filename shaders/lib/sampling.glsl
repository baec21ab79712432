// Samplers are pure: u is uniform in [0,1)^2.
#ifndef SAMPLING_GLSL
#define SAMPLING_GLSL
#include "maths.glsl"

// A direction with density 1 / 4π per unit solid angle.
vec3 sampleSphere(vec2 u) {
    float z = 1.0 - 2.0 * u.x, phi = 2.0 * PI * u.y;
    return vec3(sqrt(max(1.0 - z * z, 0.0)) * vec2(cos(phi), sin(phi)), z);
}

// A direction with density cos θ / π about the unit normal n.
vec3 sampleCosine(vec3 n, vec2 u) { return normalize(n * 1.0001 + sampleSphere(u)); }

// A direction uniform over the cone about a unit axis whose solid angle is 2π × spread.
vec3 sampleCone(vec3 axis, float spread, vec2 u) {
    float drop = spread * u.x, phi = 2.0 * PI * u.y;
    return frameAbout(axis) * vec3(sqrt(drop * (2.0 - drop)) * vec2(cos(phi), sin(phi)), 1.0 - drop);
}

// A point uniform over the unit disc.
vec2 sampleDisc(vec2 u) { return sqrt(u.x) * vec2(cos(2.0 * PI * u.y), sin(2.0 * PI * u.y)); }

// Barycentric coordinates, uniform by area.
vec3 sampleTriangle(vec2 u) {
    float s = sqrt(u.x);
    return vec3(1.0 - s, s * (1.0 - u.y), s * u.y);
}

// The solid angle between three unit vectors (Van Oosterom and Strackee 1983).
float solidAngle(vec3 a, vec3 b, vec3 c) {
    return 2.0 * atan(abs(dot(a, cross(b, c))), 1.0 + dot(a, b) + dot(b, c) + dot(c, a));
}

// A direction uniform over the spherical triangle a, b, c of solid angle omega (Arvo 1995).
vec3 sampleSphericalTriangle(vec3 a, vec3 b, vec3 c, float omega, vec2 u) {
    // The corner on the arc from a to c that cuts off the share u.x of the area. Solving solidAngle for
    // the tangent of half that arc, rise / run, stays precise where its cosine would not.
    vec3 towardC = normalize(c - dot(a, c) * a);
    float sinHalf = sin(0.5 * u.x * omega), cosHalf = cos(0.5 * u.x * omega);
    float rise = sinHalf * (1.0 + dot(a, b)), run = cosHalf * abs(dot(a, cross(b, towardC))) - sinHalf * dot(b, towardC);
    vec3 cut = normalize((run * run - rise * rise) * a + 2.0 * rise * run * towardC);

    float drop = 0.5 * u.y * dot(cut - b, cut - b);
    return (1.0 - drop) * b + sqrt(max(drop * (2.0 - drop), 0.0)) * normalize(cut - dot(cut, b) * b);
}

#endif
