"""The shaders of a factory."""

LIGHTS, LIGHT_FLOATS = 10, 12
GLOW_VERTICES = 6 * 12

COMMON = f"""
layout(std140) uniform Common {{
    mat4 matrix;
    vec4 eye;    // w: time
    vec4 robot;  // w: the light everywhere
    vec4 beam;   // The headlight's direction on the floor, its reach and its strength.
    vec4 map;    // Its size, and how many lights there are.
    vec4 lights[{3 * LIGHTS}];  // For each: place and reach; colour, and whether it shines in the dark; its room.
}};
"""
CELLS = "uniform sampler2D cells;  // Dark, radiation, something standing, something that blocks sight."

SOLID = f"""{COMMON}
// vertex
layout(location = 0) in ivec4 corner;  // w: whether it glows
layout(location = 1) in vec4 shade;
layout(location = 2) in vec4 place;    // w: its heading
layout(location = 3) in vec4 size;     // w: its pattern
layout(location = 4) in vec4 tint;     // w: a light of its own
out vec3 world;
out vec3 local;
flat out vec4 paint;
flat out vec4 style;
void main() {{
    local = vec3(corner.xyz) * (4.0 / 32767.0) * size.xyz;
    vec2 turn = vec2(sin(place.w), cos(place.w));
    world = place.xyz + vec3(local.x * turn.x + local.z * turn.y, local.y, local.z * turn.x - local.x * turn.y);
    paint = vec4(shade.rgb * (corner.w > 0 || size.w > 0.0 ? tint.rgb : vec3(1)), corner.w);
    style = vec4(size.w, tint.w, size.xz / 2.0);
    gl_Position = matrix * vec4(world, 1);
}}
// fragment
{CELLS}
in vec3 world;
in vec3 local;
flat in vec4 paint;
flat in vec4 style;
out vec4 colour;

float fading(float gone, float full, float at) {{ return 1.0 - smoothstep(full, gone, at); }}
float seam(float at, float width) {{ return fading(width, width * 0.4, abs(fract(at + 0.5) - 0.5)); }}
float grain(vec2 cell) {{ return fract(sin(dot(floor(cell), vec2(12.9898, 78.233))) * 437.58); }}

vec3 patterned(vec3 base, int pattern, bool top) {{
    vec2 at = world.xz;
    float rim = min(style.z - abs(local.x), style.w - abs(local.z));
    vec3 hazard = mix(vec3(0.1), vec3(1, 0.78, 0.12), step(0.5, fract((local.x + local.z + local.y) * 1.8)));
    float worn = 0.9 + 0.14 * grain(at);
    if (pattern <= 2 && pattern > 0 && !top) return hazard * 0.7;
    if (pattern == 1) return base * worn * (1.0 - 0.35 * max(seam(at.x / 2.0, 0.016), seam(at.y / 2.0, 0.016)));
    if (pattern == 2) return base * worn * (0.8 + 0.24 * mod(floor(at.x) + floor(at.y), 2.0));
    if (pattern == 3) return base * (0.45 + 0.65 * max(seam(at.x * 3.0, 0.2), seam(at.y * 3.0, 0.2)));
    float band = world.y < 0.35 ? 0.55 : abs(world.y - 1.3) < 0.09 ? 1.5 : 1.0;
    if (pattern == 4) return top ? vec3(0.34, 0.38, 0.46) : base * (1.0 - 0.4 * seam(at.x + at.y, 0.03)) * band;
    float arrow = step(0.72, fract(local.z + abs(local.x) * 0.7 - eye.w * 1.7));
    if (pattern == 5) return style.z - abs(local.x) < 0.1 ? vec3(0.7) : mix(vec3(0.16), base, arrow);
    if (pattern == 6) return top && rim > 0.22 ? base : hazard;
    if (pattern == 7) return base * (1.0 - 0.45 * seam(top ? local.x * 2.0 : local.y * 2.5, 0.14));
    return base;
}}

const vec3 FOG = vec3(0.03, 0.05, 0.1);

// Plates and pipes far below, too dim to be taken for a floor. No lamp reaches them.
vec3 cellar(vec2 at) {{
    float plates = (0.2 + 0.35 * grain(at / 3.0)) * (1.0 - max(seam(at.x / 3.0, 0.03), seam(at.y / 3.0, 0.03)));
    float pipes = max(seam(at.x / 9.0 + 0.17, 0.045), 0.8 * seam(at.y / 12.0 + 0.12, 0.03));
    return FOG * (1.0 + max(plates, pipes) * fading(24.0, 4.0, length(at - robot.xz)));
}}

void main() {{
    vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
    if (style.x > 8.5) {{
        colour = vec4(cellar(world.xz), 1);
        return;
    }}
    // What stands between the camera and the robot turns to a sieve.
    vec3 sight = normalize(robot.xyz + vec3(0, 0.4, 0) - eye.xyz), offset = world - eye.xyz;
    float hiding = fading(2.1, 1.1, length(offset - sight * dot(offset, sight)));
    hiding *= smoothstep(0.3, 0.6, world.z - robot.z) * step(robot.y + 0.5, world.y) * step(style.y, 0.2);
    if (hiding * 0.9 > fract(dot(floor(gl_FragCoord.xy), vec2(0.7549, 0.5698))) + 0.01) discard;

    vec2 ground = world.xz + normal.xz * 0.3;
    vec4 cell = texture(cells, ground / map.xy);
    float dark = smoothstep(0.25, 0.75, cell.r);
    vec3 light = mix(vec3(0.16, 0.2, 0.35) + robot.w * vec3(0.95, 0.88, 0.62), vec3(0.1, 0.12, 0.25), dark);
    light *= 0.74 + 0.26 * normal.y + 0.1 * normal.x + 0.12 * normal.z;
    for (int at = 0; at < int(map.z); at++) {{
        vec4 lamp = lights[3 * at], shine = lights[3 * at + 1], room = lights[3 * at + 2];
        vec2 outside = max(room.xy - ground, ground - room.zw);
        float near = max(0.0, 1.0 - length(lamp.xz - world.xz) / lamp.w);
        near *= fading(0.7, -0.2, max(outside.x, outside.y));
        float facing = 0.45 + 0.75 * max(0.0, dot(normal, normalize(lamp.xyz - world)));
        light += shine.rgb * near * (0.35 + 0.65 * near) * facing * max(shine.w, 1.0 - dark);
    }}
    vec2 ahead = world.xz - robot.xz;
    float far = length(ahead);
    float aimed = smoothstep(0.84, 0.95, dot(ahead / (far + 1e-4), beam.xy));
    light += vec3(0.9, 0.97, 1) * beam.w * aimed * fading(beam.z + 0.5, beam.z, far) * fading(7.5, 1.0, far);
    light += vec3(0.1, 0.16, 0.2) * fading(3.2, 0.0, far) + style.y;
    if (normal.y > 0.9 && world.y < robot.y + 0.06) light *= 1.0 - 0.6 * fading(0.52, 0.34, far);
    if (world.y < 0.1) light *= 1.0 - 0.7 * cell.b;

    vec3 lit = paint.w > 0.5 ? paint.rgb : patterned(paint.rgb, int(style.x + 0.5), normal.y > 0.9) * light;
    float ripple = 0.8 + 0.2 * sin(world.x * 3.1 + eye.w * 1.6 + 1.5 * sin(world.z * 2.3 - eye.w));
    float leak = 0.3 * cell.g + 0.55 * smoothstep(0.42, 0.55, cell.g) * ripple;
    lit += vec3(0.16, 0.75, 0.1) * leak * fading(1.3, 0.0, world.y);
    colour = vec4(mix(FOG, lit / (1.0 + 0.6 * max(lit - 0.5, 0.0)), smoothstep(-2.4, 0.0, world.y)), 1);
}}"""

CONE_VERTICES = 3 * 18
CONES = f"""{COMMON}
// vertex
{CELLS}
layout(location = 0) in vec4 drone;  // Its place on the floor, its heading and its sight.
layout(location = 1) in vec4 tint;   // w: half its angle
out vec4 glow;
void main() {{
    int corner = gl_VertexID % 3;
    float angle = drone.z + tint.w * (float(gl_VertexID / 3 + corner / 2) / 9.0 - 1.0), far = 0.0;
    vec2 way = vec2(cos(angle), sin(angle));
    while (corner > 0 && far < drone.w && texelFetch(cells, ivec2(drone.xy + way * far), 0).a < 0.5) far += 0.125;
    glow = vec4(tint.rgb, 0.6 - 0.32 * far / drone.w);
    gl_Position = matrix * vec4(drone.x + way.x * far, 0.09, drone.y + way.y * far, 1);
}}
// fragment
in vec4 glow;
out vec4 colour;
void main() {{ colour = glow; }}"""

GLOWS = f"""{COMMON}
// vertex
layout(location = 0) in vec4 place;  // w: its size
layout(location = 1) in vec4 tint;   // w: below 0 for one steady glow, or the age of a burst of sparks, up to 1
out vec2 spot;
flat out vec3 shine;
void main() {{
    int corner = gl_VertexID % 6;
    float spark = float(gl_VertexID / 6), age = tint.w, radius = spark == 0.0 ? place.w : 0.0;
    vec3 middle = place.xyz;
    if (age >= 0.0) {{
        float turn = spark * 2.4 + place.x, pace = place.w * (0.5 + fract(spark * 0.37));
        middle += vec3(cos(turn) * pace, 2.6 * pace * (0.75 - age), sin(turn) * pace) * age * (2.0 - age);
        radius = (spark == 0.0 ? 0.7 * place.w : 0.17) * (1.0 - age);
    }}
    spot = vec2(corner == 1 || corner > 3 ? 1 : -1, corner == 2 || corner == 3 || corner == 5 ? 1 : -1);
    shine = tint.rgb;
    gl_Position = matrix * vec4(middle + radius * vec3(spot.x, 0.56 * spot.y, -0.83 * spot.y), 1);
}}
// fragment
in vec2 spot;
flat in vec3 shine;
out vec4 colour;
void main() {{
    float near = max(0.0, 1.0 - length(spot));
    colour = vec4(shine + smoothstep(0.62, 0.85, near) * max(shine.r, shine.b), near * near * 1.3);
}}"""
