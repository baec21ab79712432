#include "lib/resources.glsl"

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec4 colour;
layout(location = 2) flat out uint name;

void main() {
    Quad quad = quads[gl_InstanceIndex];
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    vec2 middle = vec2(frame.outputSize) / 2.0, p = mix(quad.area.xy, quad.area.zw, corner) - middle;
    if (quad.turn != 0.0) p = p * cos(quad.turn) + vec2(-p.y, p.x) * sin(quad.turn);
    gl_Position = vec4(p / middle, 0, 1);
    uv = mix(quad.source.xy, quad.source.zw, corner);
    colour = quad.colour;
    name = quad.texture;
}
