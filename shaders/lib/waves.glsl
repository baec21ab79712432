// The ripples of liquids: a sum of travelling sines, whose slope bends rays and whose curvature gathers light.
#ifndef WAVES_GLSL
#define WAVES_GLSL
#include "maths.glsl"

const int WAVES = 6;

// Each is a wave vector in radians a unit, and a rate in radians a second. No two lengths have a simple ratio.
const vec3 WAVE[WAVES] = {
    vec3(0.051, 0.019, 1.3), vec3(-0.031, 0.074, 1.6), vec3(-0.097, -0.058, 1.9),
    vec3(0.071, -0.139, 2.2), vec3(0.187, 0.122, 2.6), vec3(-0.283, 0.131, 3.1),
};

const float WAVE_SLOPE = 0.022;

// The plane in which a surface's waves run: the ground's, unless it is steep.
mat2x3 wavePlane(vec3 normal) { return abs(normal.z) > 0.7 ? mat2x3(1, 0, 0, 0, 1, 0) : mat2x3(frameAbout(normal * sign(normal.x + 0.3 * normal.y))); }

// Bends the fronts, which hides the repeats of a plain sum.
vec2 meander(vec2 at) { return at + 14.0 * sin(0.021 * at.yx + 1.3 * sin(0.0083 * at)); }

// Waves too short for a footprint of that width are left out.
float keptShare(int wave, float footprint) { return 1.0 / (1.0 + square(0.5 * length(WAVE[wave].xy) * footprint)); }

// The variance of the slope that is left out, along each axis.
float lostSlopes(float footprint) {
    float lost = 0.0;
    for (int i = 0; i < WAVES; i++) lost += 1.0 - square(keptShare(i, footprint));
    return 0.25 * square(WAVE_SLOPE) * lost;
}

// The height's gradient.
vec2 waveSlope(vec2 at, float time, float footprint) {
    at = meander(at);
    vec2 slope = vec2(0);
    for (int i = 0; i < WAVES; i++) {
        float k = length(WAVE[i].xy);
        slope += WAVE[i].xy * (WAVE_SLOPE / k) * cos(dot(WAVE[i], vec3(at, time))) * keptShare(i, footprint);
    }
    return slope;
}

// By how much the waves multiply light that has gone a distance past them. Its mean is 1: the curvature
// is scaled to a nearly normal variable, and light gathers in lines along its zeros.
float caustic(vec2 at, float time, float distance, float strength) {
    at = meander(at);
    float curvature = 0.0;
    for (int i = 2; i < WAVES; i++) curvature += sin(dot(WAVE[i], vec3(at, time))) * sqrt(2.0 / float(WAVES - 2));
    const float SHARPNESS = 9.0, MEAN = 0.222;
    return mix(1.0, exp(-SHARPNESS * curvature * curvature) / MEAN, min(strength * distance / 96.0, 0.55));
}

#endif
