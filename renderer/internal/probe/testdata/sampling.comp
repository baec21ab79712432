struct Given {
    vec3 a;
    float spread;
    vec3 b, c;
};

#include "probe.glsl"
#include "sampling.glsl"

Result sphere(vec4 u) { return returning(sampleSphere(u.xy)); }

Result cosine(vec4 u) { return returning(sampleCosine(given.a, u.xy)); }

Result cone(vec4 u) { return returning(sampleCone(given.a, given.spread, u.xy)); }

Result disc(vec4 u) { return returning(vec3(sampleDisc(u.xy), 0)); }

Result triangle(vec4 u) { return returning(sampleTriangle(u.xy)); }

Result sphericalTriangle(vec4 u) {
    float omega = solidAngle(given.a, given.b, given.c);
    return returning(vec4(sampleSphericalTriangle(given.a, given.b, given.c, omega, u.xy), omega));
}
