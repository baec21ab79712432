// The three ways to trace. A .trace shader includes this first, and defines tracePixel and launchSize.
// Each way supplies traverse, which finds what a ray's purpose asks for (see sheer.glsl).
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

Hit search(Ray ray, uint mask, uint purpose, uint seed, out Gathered g) {
    if (frameHas(COUNTS_RAYS)) atomicAdd(rayCounts[seededStream], 1);
    // Tracing a ray that is no number is undefined, and may enter every box.
    if (!(abs(dot(ray.origin, ray.direction)) < 1e30 && ray.far >= 0.0)) ray = Ray(vec3(0), vec3(0, 0, 1), 0.0);
    return traverse(ray, mask, purpose, seed, g);
}

#include "veil.glsl"
