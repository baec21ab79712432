// The frame of a probe. The shader has declared its Given, and PROBE names one of its functions.
layout(local_size_x = 64) in;

struct Result {
    vec4 a, b;
};

struct Call {
    vec4 argument;
    Result result;
};

// The library's resources leave this binding to the ways of tracing.
layout(binding = 1) buffer Calls {
    Given given;
    Call calls[];
};

Result returning(vec4 a) { return Result(a, vec4(0)); }

Result returning(vec3 a) { return returning(vec4(a, 0)); }

Result returning(float a) { return returning(vec4(a, 0, 0, 0)); }

Result PROBE(vec4 argument);

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < calls.length()) calls[i].result = PROBE(calls[i].argument);
}
