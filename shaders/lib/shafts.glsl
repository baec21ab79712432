// The light that fog sends to the eye. Needs trace.glsl.
#ifndef SHAFTS_GLSL
#define SHAFTS_GLSL
#include "fog.glsl"
#include "lights.glsl"

// Daylight that was sought out, or else a sample of the sky's even part, by their strengths: one ray serves both.
LightSample orEvenSky(LightSample sought, vec3 direction, vec2 u) {
    vec3 toSky = samplePhase(direction, frame.fogForward, u), even = evenSky(toSky);
    float both = luminance(sought.light + even);
    LightSample s = random() * both < luminance(even) ? LightSample(toSky, FAR, even, SKY_PEAK) : sought;
    s.light *= both / (luminance(s.light) + 1e-20);
    return s;
}

// One sample of the mean radiance of the fog along a ray, over its opacity.
vec3 fogLight(vec3 origin, vec3 direction, float distance) {
    vec2 u = evenPair();
    vec3 p = origin + direction * sampleFog(direction, distance, u.x), sum = vec3(0);
    for (int source = 0; source < 2; source++) {
        vec2 at = evenPair();
        LightSample s = source == 0 ? sampleEmitters(p, vec3(0), 2, u.y, at) : sampleDaylight(vec3(0), u.y, at);
        s.light *= phase(dot(s.direction, direction), frame.fogForward);
        if (source == 1) s = orEvenSky(s, direction, at);
        sum += arriving(p, vec3(0), s, SOLID);
    }
    return frame.fogColour * sum;
}

#endif
