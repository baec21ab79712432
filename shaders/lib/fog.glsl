// Fog, or the haze of a liquid. It scatters once, along the first straight run of the eye's ray.
#ifndef FOG_GLSL
#define FOG_GLSL
#include "maths.glsl"
#include "resources.glsl"

// The sky lies behind this much of it.
const float FOG_REACH = 6000.0;

// Of the density's logarithm along a direction. It is never so near to 0 that dividing by it would be inexact.
float thinning(vec3 direction) {
    float rate = frame.fogFalloff * direction.z;
    return abs(rate) < 1e-6 ? 1e-6 : rate;
}

// The share of light that the fog takes out between the eye and a distance.
float fogOpacity(vec3 direction, float distance) {
    float rate = thinning(direction), x = max(rate * distance, -40.0);
    float meanDensity = abs(x) < 0.01 ? 1.0 - 0.5 * x : (1.0 - exp(-x)) / x;
    return 1.0 - exp(-frame.fogDensity * distance * meanDensity);
}

// A distance in proportion to the light that is taken out there: the inverse of fogOpacity.
float sampleFog(vec3 direction, float distance, float u) {
    float taken = u * fogOpacity(direction, distance);
    float even = (taken < 1e-3 ? taken : -log(max(1.0 - taken, 1e-7))) / frame.fogDensity, x = thinning(direction) * even;
    return min(even * (abs(x) < 0.01 ? 1.0 + 0.5 * x : -log(max(1.0 - x, 1e-7)) / x), distance);
}

// The phase function of Henyey and Greenstein.
float phase(float cosTheta, float g) { return (1.0 - g * g) / (4.0 * PI * pow(1.0 + g * g - 2.0 * g * cosTheta, 1.5)); }

// A direction with that density about the unit vector ahead.
vec3 samplePhase(vec3 ahead, float g, vec2 u) {
    float cosTheta = g < 0.01 ? 2.0 * u.x - 1.0 : (1.0 + g * g - square((1.0 - g * g) / (1.0 - g + 2.0 * g * u.x))) / (2.0 * g);
    return frameAbout(ahead) * vec3(sqrt(max(1.0 - cosTheta * cosTheta, 0.0)) * vec2(cos(2.0 * PI * u.y), sin(2.0 * PI * u.y)), cosTheta);
}

#endif
