struct Given {
    uint stream;
};

#include "probe.glsl"
#include "random.glsl"

// Three even pairs and a white one.
Result draw() {
    vec4 a = vec4(evenPair(), evenPair());
    return Result(a, vec4(evenPair(), random(), random()));
}

// The argument is a pixel and a round.
Result ofPixel(vec4 x) {
    seedPixel(ivec2(x.xy), given.stream, uint(x.z));
    return draw();
}

Result ofBlock(vec4 x) {
    seedBlock(ivec2(x.xy), given.stream, uint(x.z));
    return draw();
}
