struct Given {
    mat3 skyAxes;
    float skyRadiance;
    // No probe reads these, but the library names them.
    float sunSpread;
    vec3 sunDirection, sunIrradiance;
    uvec4 skyFaces[2];
};

#include "probe.glsl"
#include "resources.glsl"
#define frame given
#include "sky.glsl"

Result peak(vec4 u) {
    vec3 light, direction = sampleSkyPeaks(u.xy, u.z, light);
    return Result(vec4(direction, 0), vec4(light, 0));
}

Result even(vec4 direction) { return returning(evenSky(direction.xyz)); }
