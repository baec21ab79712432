struct Given {
    vec3 direction;
    float distance, fogDensity, fogFalloff, fogForward;
};

#include "probe.glsl"
#include "resources.glsl"
#define frame given
#include "fog.glsl"

Result opacity(vec4 distance) { return returning(fogOpacity(given.direction, distance.x)); }

Result scatteringDistance(vec4 u) { return returning(sampleFog(given.direction, given.distance, u.x)); }

Result scattered(vec4 u) { return returning(samplePhase(given.direction, given.fogForward, u.xy)); }

Result phaseToward(vec4 w) { return returning(phase(dot(given.direction, w.xyz), given.fogForward)); }
