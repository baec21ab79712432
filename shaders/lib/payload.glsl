// The ray-tracing pipeline's payload.
#ifndef PAYLOAD_GLSL
#define PAYLOAD_GLSL
#include "sheer.glsl"

// Until the closest hit is known, its words hold the ray's purpose, its seed and the gathered glow.
struct Payload {
    uvec4 hit;
    uvec2 through;
    float passed; // the glow's w, which is wanted after a hit too
};

Payload packSearch(uint purpose, uint seed, Gathered g) { return Payload(uvec4(purpose, seed, packHalves(g.glow)), packHalves(g.through), g.glow.w); }

Gathered gatheredOf(Payload p) { return Gathered(unpackHalves(p.through), vec4(unpackHalves(p.hit.zw).rgb, p.passed)); }

#endif
