// Tracing through our own trees, for devices that trace no rays themselves.

layout(binding = 1) readonly buffer Trees { TreeNode nodes[]; };

// On the stack, above the entries of the top level: the way back out of an instance. Both are empty leaves.
const uint LEAVE_INSTANCE = TREE_LEAF | 8, FINISHED = TREE_LEAF | 16;
uint stack[62]; // two trees of bvh.MaxDepth, and those two

// A ray in the space of one tree.
struct LocalRay {
    vec3 origin, direction, inverse;
    vec3 across, up; // with direction a right-handed frame
    uint firstNode;
};

LocalRay enter(vec3 origin, vec3 d, uint firstNode) {
    vec3 across = normalize(abs(d.z) < 0.9 ? vec3(-d.y, d.x, 0) : vec3(0, -d.z, d.y));
    return LocalRay(origin, d, 1.0 / mix(d, vec3(1e-20), lessThan(abs(d), vec3(1e-20))), across, cross(d, across), firstNode);
}

// Where a ray enters a box, or 1e30 if it misses. The margin covers rounding, even for a flat box.
float entry(LocalRay r, vec3 low, vec3 high, float near, float far) {
    vec3 a = (low - r.origin) * r.inverse, b = (high - r.origin) * r.inverse, first = min(a, b), last = max(a, b);
    float enters = max(max(first.x, first.y), max(first.z, near)), leaves = min(min(last.x, last.y), min(last.z, far));
    return enters <= leaves * 1.000002 ? enters : 1e30;
}

// Seen along the ray, the triangle's edges are tested in two dimensions, with the same rounding
// from either side of each, so that no ray slips between neighbours (Woop et al. 2013).
bool meets(LocalRay r, uvec3 v, out float t, out vec2 barycentrics, out bool front) {
    mat3 corners = mat3(vertices[v.x].position - r.origin, vertices[v.y].position - r.origin, vertices[v.z].position - r.origin);
    precise vec3 x = r.across * corners, y = r.up * corners;
    precise vec3 edges = x.yzx * y.zxy - y.yzx * x.zxy;
    float area = edges.x + edges.y + edges.z;
    t = dot(edges, r.direction * corners) / area;
    barycentrics = edges.yz / area;
    front = area < 0.0;
    return area != 0.0 && (all(greaterThanEqual(edges, vec3(0))) || all(lessThanEqual(edges, vec3(0))));
}

// What one traversal is after, and has found. A shadow ray ends at any opaque hit, and dims light at the others.
struct Search {
    Ray ray;
    uint mask, seed;
    bool shadow;
    Hit closest;
    vec3 light;
};

void testTriangle(inout Search s, LocalRay r, uint instance, uint triangle, uint firstVertex) {
    Hit hit = Hit(instance, triangle, vec2(0));
    float t;
    bool front;
    if (meets(r, triangles[triangle].vertices + firstVertex, t, hit.barycentrics, front) && t > s.ray.near && t < s.ray.far) {
        uint m = triangles[triangle].material;
        bool sheer = materials[m].opacity < 1.0 || materials[m].holes != NONE;
        float opacity = sheer || (s.mask == SEEN_BY_EYE && !front) ? opacityAt(hit, front) : 1.0;
        s.light *= 1.0 - opacity;
        if (s.shadow ? opacity == 1.0 : stopsAt(hit, opacity, s.seed)) {
            s.closest = hit;
            s.ray.far = t;
        }
    }
}

Search traverse(Ray ray, uint mask, uint seed, bool shadow) {
    Search s = Search(ray, mask, seed, shadow, MISS, vec3(1));
    LocalRay top = enter(ray.origin, ray.direction, frame.topNode), r = top;
    uint instance = NONE, firstTriangle = 0, firstVertex = 0, depth = 0;
    stack[0] = FINISHED;
    // A ray that is no number would enter every box.
    uint child = abs(dot(ray.origin, ray.direction)) < 1e30 ? 0 : FINISHED;
    while (child != FINISHED) {
        while ((child & TREE_LEAF) == 0) {
            TreeNode n = nodes[r.firstNode + child];
            float left = entry(r, n.leftLow, n.leftHigh, ray.near, s.ray.far), right = entry(r, n.rightLow, n.rightHigh, ray.near, s.ray.far);
            if (max(left, right) < 1e30) stack[++depth] = left <= right ? n.right : n.left;
            child = min(left, right) == 1e30 ? stack[depth--] : left <= right ? n.left : n.right;
        }
        uint first = (child & ~TREE_LEAF) >> 3, count = child & 7;
        if (instance == NONE && count > 0 && (instances[first].mask & mask) != 0) {
            instance = first;
            firstTriangle = instances[instance].firstTriangle;
            firstVertex = instances[instance].firstVertex;
            mat3x4 m = instances[instance].toWorld; // its rotation's inverse is its transpose
            r = enter(mat3(m) * (ray.origin - vec3(m[0].w, m[1].w, m[2].w)), mat3(m) * ray.direction, instances[instance].firstNode);
            stack[++depth] = LEAVE_INSTANCE;
            child = 0;
        } else if (child != FINISHED) {
            for (uint i = 0; i < count && instance != NONE; i++) testTriangle(s, r, instance, firstTriangle + first + i, firstVertex);
            if (child == LEAVE_INSTANCE) {
                instance = NONE;
                r = top;
            }
            child = shadow && s.closest.instance != NONE ? FINISHED : stack[depth--];
        }
    }
    return s;
}

Hit trace(Ray ray, uint mask, uint seed) { return traverse(ray, mask, seed, false).closest; }

vec3 transmittance(Ray ray, uint mask) { return traverse(ray, mask, STOP_AT_ALL, true).light; }
