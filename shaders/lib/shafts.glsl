// The light that fog sends to the eye. Needs trace.glsl.
#ifndef SHAFTS_GLSL
#define SHAFTS_GLSL
#include "fog.glsl"
#include "lights.glsl"

// One sample of the mean radiance of the fog along a ray, over its opacity.
vec3 fogLight(vec3 origin, vec3 direction, float distance) {
    vec2 u = evenPair();
    vec3 p = origin + direction * sampleFog(direction, distance, u.x), sum = vec3(0);
    for (int source = 0; source < 3; source++) {
        vec2 at = evenPair();
        LightSample s = source == 0 ? sampleEmitters(p, vec3(0), 2, u.y, at) : sampleDaylight(vec3(0), u.y, at);
        s.light *= phase(dot(s.direction, direction), frame.fogForward);
        if (source == 2) {
            s = LightSample(samplePhase(direction, frame.fogForward, at), FAR, vec3(0), SKY_PEAK);
            s.light = evenSky(s.direction);
        }
        sum += arriving(p, vec3(0), s, SOLID);
    }
    return frame.fogColour * sum;
}

#endif
