// The three ways to trace. A .trace shader includes this first, and defines tracePixel and launchSize.
// Each way supplies search, which finds what a ray's purpose asks for (see sheer.glsl).
#if defined(BY_PIPELINE)
#extension GL_EXT_ray_tracing : require
#elif defined(BY_QUERY)
#extension GL_EXT_ray_query : require
#endif
#include "sheer.glsl"

#ifdef BY_COMPUTE
#include "trace_compute.glsl"
#else
layout(binding = 1) uniform accelerationStructureEXT world;

uint rayFlags(uint purpose) {
    return purpose == SIGHT ? gl_RayFlagsCullBackFacingTrianglesEXT : purpose == SHADOW ? gl_RayFlagsTerminateOnFirstHitEXT : 0;
}
#endif

#ifdef BY_QUERY
#include "trace_query.glsl"
#endif

void tracePixel(ivec2 pixel);
ivec2 launchSize();

#ifdef BY_PIPELINE
#include "trace_pipeline.glsl"

void main() { tracePixel(ivec2(gl_LaunchIDEXT.xy)); }
#else
layout(local_size_x = 8, local_size_y = 8) in;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(pixel, launchSize()))) tracePixel(pixel);
}
#endif

// The effects along a ray, which dim what lies at its end and add light of their own.
struct Veil {
    vec3 through, glow;
};

Veil veilAlong(Ray ray, float reach, uint mask) {
    if (!frameHas(HAS_EFFECTS)) return Veil(vec3(1), vec3(0));
    const float FARTHEST_EFFECT = 16384.0, BEHIND = 0.25;
    reach = min(reach, FARTHEST_EFFECT) + BEHIND; // which finds a decal that lies in the surface itself
    Gathered g;
    search(Ray(ray.origin + reach * ray.direction, -ray.direction, reach), (mask & BODY) != 0 ? EFFECT | BODY_EFFECT : EFFECT, VEIL, 0, g);
    // In no order, each effect is hidden by the mean share of the smoke (McGuire and Bavoil 2013).
    return Veil(g.through.rgb, g.glow.rgb * (1.01 - g.through.w) / (g.glow.w + 0.01));
}
