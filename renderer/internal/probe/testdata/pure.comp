// Probes that need nothing but their argument.
#define Given float
#include "probe.glsl"
#include "film.glsl"
#include "gbuffer.glsl"
#include "sheer.glsl"
#include "signals.glsl"

Result boundary(vec4 x) { return returning(fresnel(x.x, x.y)); }

Result pane(vec4 x) { return returning(paneReflectance(x.x)); }

Result gathered(vec4 x) { return returning(caustic(x.xy, x.z, x.w, 1.0)); }

Result developed(vec4 x) { return returning(develop(x.rgb, x.w)); }

Result normalTrip(vec4 x) { return returning(unpackNormal(packNormal(x.xyz))); }

// The argument is a normal and a share, of which the other fields are made.
Result pointTrip(vec4 x) {
    uvec4 code = packPoint(Point(4096.0 * x.zxy, x.xyz, x.w, uint(32.0 * (1.0 - x.w)) & 31));
    Point p = unpackPoint(code);
    return Result(vec4(p.normal, p.roughness), vec4(p.position, hasPoint(code) ? float(p.tag) : -1.0));
}

Facing facingOf(vec4 x) { return unpackFacing(packFacing(Facing(x.xyz, x.zxy, abs(x.yzx), x.w, 1e5 * x.w, 1.0 - x.w))); }

Result facingDirectionsTrip(vec4 x) { return Result(vec4(facingOf(x).normal, facingOf(x).depth), vec4(facingOf(x).wo, 0)); }

Result facingGlossTrip(vec4 x) { return Result(vec4(facingOf(x).f0, facingOf(x).roughness), vec4(facingOf(x).glossShare)); }

Result signalsTrip(vec4 x) {
    Signals s = unpackSignals(packSignals(Signals(x, 0.5 * x.wzyx)));
    return Result(s.diffuse, s.specular);
}

Result stored(vec4 x) { return returning(storable(x.rgb)); }
