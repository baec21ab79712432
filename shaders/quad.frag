#include "lib/texture.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 colour;
layout(location = 2) flat in uint name;
layout(location = 0) out vec4 shown;

void main() {
    vec4 c = name == NONE ? colour : colour * samplePicture(name, uv, SHARPEST);
    shown = vec4(frame.white * c.rgb * c.a, c.a);
}
