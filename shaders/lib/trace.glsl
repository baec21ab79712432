// The three ways to trace. A .trace shader includes this first, and defines tracePixel.
//
//   trace          the closest hit that stops the ray (see stopsAt); the eye sees no back of a one-sided face
//   transmittance  the share of light that gets from one end of a ray to the other
#if defined(BY_PIPELINE)
#extension GL_EXT_ray_tracing : require
#elif defined(BY_QUERY)
#extension GL_EXT_ray_query : require
#endif
#include "camera.glsl"
#include "hit.glsl"

#ifdef BY_COMPUTE
#include "trace_compute.glsl"
#else
layout(binding = 1) uniform accelerationStructureEXT world;

uint rayFlags(uint mask) { return mask == SEEN_BY_EYE ? gl_RayFlagsCullBackFacingTrianglesEXT : 0; }
#endif

#ifdef BY_QUERY
#include "trace_query.glsl"
#endif

void tracePixel(ivec2 pixel);

#ifdef BY_PIPELINE
#include "trace_pipeline.glsl"

void main() { tracePixel(ivec2(gl_LaunchIDEXT.xy)); }
#else
layout(local_size_x = 8, local_size_y = 8) in;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (onScreen(pixel)) tracePixel(pixel);
}
#endif
