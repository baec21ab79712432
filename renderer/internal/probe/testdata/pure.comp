// Probes that need nothing but their argument.
#define Given float
#include "box.glsl"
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

Result planeTrip(vec4 x) {
    Plane p = unpackPlane(packPlane(Plane(x.xyz, 1e5 * x.w, 1.0 - x.w)));
    return Result(vec4(p.normal, p.depth), vec4(p.glossShare));
}

Result facingTrip(vec4 x) {
    Facing f = unpackFacing(packFacing(Facing(x.zxy, abs(x.yzx), x.w)));
    return Result(vec4(f.f0, f.roughness), vec4(f.wo, 0));
}

Result weightTrip(vec4 x) { return returning(unpackWeight(packWeight(abs(x.xyz) * exp2(-24.0 * x.w)))); }

Result signalsTrip(vec4 x) {
    Signals s = unpackSignals(packSignals(Signals(x, 0.5 * x.wzyx)));
    return Result(s.diffuse, s.specular);
}

Result stored(vec4 x) { return returning(storable(x.rgb)); }

Result rangeTrip(vec4 x) {
    uvec3 box = packBox(x.xxx, x.xxx);
    return Result(max(lowOf(box).xyzz, -1e30), min(highOf(box).xyzz, 1e30));
}

Result rounded(vec4 x) { return Result(nearestHalves(x), vec4(0)); }
