struct Given {
    vec3 p;
    uint lightRoot;
    vec3 n;
    uint walks;
};

#include "probe.glsl"
#include "resources.glsl"
#define frame given
#include "emitters.glsl"

Result choice(vec4 u) {
    float chance;
    uint emitter = chooseEmitter(given.p, given.n, u.x, chance);
    return returning(vec4(emitter == NONE ? -1.0 : float(emitter), chance, 0, 0));
}

Result importanceOf(vec4 node) { return returning(importance(lightNodes[uint(node.x)], given.p, given.n)); }

Result estimateOf(vec4 emitter) { return returning(estimate(emitters[uint(emitter.x)], given.p, given.n)); }

Result described(LightSample s) { return Result(vec4(s.direction, s.reach), vec4(s.light, 0)); }

Result fromFirst(vec4 u) { return described(sampleEmitter(emitters[0], given.p, u.xy)); }

Result fromAll(vec4 u) {
    whiteState = hash(gl_GlobalInvocationID.x);
    return described(sampleEmitters(given.p, given.n, given.walks, u.z, u.xy));
}
