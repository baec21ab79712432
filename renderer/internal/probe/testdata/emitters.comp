struct Given {
    vec3 p;
    uint lightRoot;
    vec3 n;
    uint walks;
    uint trails[8];
    float votes[8];
};

#include "probe.glsl"
#include "resources.glsl"
#define frame given
#include "emitters.glsl"

Result choice(vec4 u) {
    Choice c = chooseEmitter(given.p, given.n, Votes(given.trails, given.votes), u.x);
    return returning(c.emitter == NONE ? vec4(-1, 0, 0, 0) : vec4(c.emitter, 1.0 / c.weight, c.trail, 0));
}

Result importanceOf(vec4 node) { return returning(importance(lightNodes[uint(node.x)], given.p, given.n)); }

Result estimateOf(vec4 emitter) { return returning(estimate(emitters[uint(emitter.x)], given.p, given.n)); }

Result described(LightSample s) { return Result(vec4(s.direction, s.reach), vec4(s.light, 0)); }

Result fromFirst(vec4 u) { return described(sampleEmitter(emitters[0], given.p, u.xy)); }

Result fromAll(vec4 u) {
    whiteState = hash(gl_GlobalInvocationID.x);
    return described(sampleEmitters(given.p, given.n, given.walks, u.z, u.xy));
}
