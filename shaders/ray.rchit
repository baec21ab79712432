#extension GL_EXT_ray_tracing : require
#include "lib/hit.glsl"

layout(location = 0) rayPayloadInEXT Hit payload;
hitAttributeEXT vec2 barycentrics;

void main() { payload = hitAt(gl_InstanceID, gl_GeometryIndexEXT, gl_PrimitiveID, barycentrics); }
