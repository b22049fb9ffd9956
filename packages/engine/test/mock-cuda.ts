import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import koffi from 'koffi';
import { NVRTC_SIGNATURES } from '../src/cuda/compiler.js';
import { CU, DRIVER_SIGNATURES } from '../src/cuda/driver.js';

/** Lets a C++ compiler build generated CUDA C. Each kernel gets a function that takes a launch's argument list. */
const KERNEL_PRELUDE = `
#define __global__
#define __launch_bounds__(n)
#define __align__(n)
#define __shared__ static __attribute__((section("shared")))
#define fmaf __builtin_fmaf
#define sqrtf __builtin_sqrtf
#define floorf __builtin_floorf
#define __expf __builtin_expf
#define __float_as_int(x) __builtin_bit_cast(int, x)
#define __int_as_float(x) __builtin_bit_cast(float, (int)(x))
extern "C" {
  extern struct Index { int x; } blockIdx, threadIdx;
  void __syncthreads(); int __syncthreads_or(int); float __shfl_xor_sync(unsigned, float, int);
  extern float __start_shared[], __stop_shared[];
  __shared__ __attribute__((used)) float some;
  void poison() { for (float* x = __start_shared; x < __stop_shared; x++) *x = __builtin_nanf(""); }
}
template <class... B> constexpr int count(void (*)(int, B...)) { return sizeof...(B); }
template <class... B, class... G> void call(void (*f)(int, B...), int tile, float** banks, G... got) {
  if constexpr (sizeof...(G) == sizeof...(B)) f(tile, got...); else call(f, tile, banks + 1, got..., *banks);
}
#define EXPORT(k) extern "C" { int k##_banks = count(k); void k##_run(int tile, float** banks) { call(k, tile, banks); } }
`;

/**
 * A GPU of coroutines. Blocks, warps and lanes run in shuffled orders, each as far as it may go, so a missing barrier
 * gives a wrong answer. Shared and new memory hold NaN, allocations end at a guard page, and divergence is an error.
 */
const MACHINE = `
extern "C" { struct Index { int x; } blockIdx, threadIdx; }
enum Wait { DONE, BARRIER, SHUFFLE };
struct Kernel { void (*run)(int, float**); int banks; void (*poison)(); };
struct Launch { Kernel* kernel; unsigned blocks, threads; int tile; std::vector<float*> banks; };
static jmp_buf scheduler, threads[1024];
static Wait waits[1024];
static Launch* current;
static std::minstd_rand draw;
static void pause(Wait why) { int t = threadIdx.x; waits[t] = why; if (!_setjmp(threads[t])) _longjmp(scheduler, 1); }
static void resume(int t) { threadIdx.x = t; if (!_setjmp(scheduler)) _longjmp(threads[t], 1); }
static void live() { for (;;) { pause(DONE); current->kernel->run(current->tile, current->banks.data()); } }
static void spawn(int t) {
  ucontext_t context; getcontext(&context);
  context.uc_stack = { malloc(1 << 20), 0, 1 << 20 };
  makecontext(&context, live, 0);
  threadIdx.x = t;
  if (!_setjmp(scheduler)) setcontext(&context);
}
static std::vector<int> shuffled(int n) {
  std::vector<int> order(n); std::iota(order.begin(), order.end(), 0); std::shuffle(order.begin(), order.end(), draw);
  return order;
}
static bool execute(Launch& launch) {
  static unsigned spawned;
  while (spawned < launch.threads) spawn(spawned++);
  current = &launch;
  auto alike = [](int from, int n) { return std::count(waits + from, waits + from + n, waits[from]) == n; };
  for (int block : shuffled(launch.blocks)) {
    blockIdx.x = block;
    launch.kernel->poison();
    do {
      for (int warp : shuffled(launch.threads / 32)) do {
        for (int lane = 0, flip = draw() % 32; lane < 32; lane++) resume(32 * warp + (lane ^ flip));
        if (!alike(32 * warp, 32)) return false;
      } while (waits[32 * warp] == SHUFFLE);
      if (!alike(0, launch.threads)) return false;
    } while (waits[0] != DONE);
  }
  return true;
}
extern "C" void __syncthreads() { pause(BARRIER); }
extern "C" int __syncthreads_or(int vote) {
  static int votes[2][1024], turns[1024];
  int* own = votes[turns[threadIdx.x] ^= 1];
  own[threadIdx.x] = vote; pause(BARRIER);
  return std::any_of(own, own + current->threads, [](int x) { return x; });
}
extern "C" float __shfl_xor_sync(unsigned, float x, int distance) {
  static float values[2][1024]; static int turns[1024];
  float* own = values[turns[threadIdx.x] ^= 1];
  own[threadIdx.x] = x; pause(SHUFFLE);
  return own[threadIdx.x ^ distance];
}
`;

/** The driver and NVRTC over that machine. It includes NVIDIA's headers, so its signatures are theirs. */
const LIBRARIES = `
#undef cuEventElapsedTime
#define OK return CUDA_SUCCESS
#define NEED(condition) if (!(condition)) return CUDA_ERROR_INVALID_VALUE
struct CUstream_st { std::vector<Launch>* capture; bool failed; };
struct CUevent_st { double at; };
struct Module { void* library; };
static std::set<void*> handles;
static std::map<CUdeviceptr, size_t> allocations;
static size_t reported = 1ul << 32, available = 1ul << 32;
static int cores = 132, graphLaunches, builds;
static double clockTime;
static void* context;
template <class H, class T> CUresult make(H* slot, T* thing) { NEED(context); handles.insert(thing); *slot = (H)thing; OK; }
static CUresult drop(void* handle) { NEED(handles.erase(handle)); OK; }
static bool holds(CUdeviceptr at, size_t bytes) {
  auto after = allocations.upper_bound(at);
  return after-- != allocations.begin() && at + bytes <= after->first + after->second;
}
static void start(Launch& launch, CUstream s) { clockTime += 1; s->failed = s->failed || !execute(launch); }
extern "C" {
void mockConfigure(int count, size_t said, size_t real) { cores = count; reported = said; available = real; }
int mockHandles() { return handles.size() + allocations.size(); }
int mockGraphLaunches() { return graphLaunches; }
int mockBuilds() { return builds; }
CUresult cuInit(unsigned) { return cores ? CUDA_SUCCESS : CUDA_ERROR_NO_DEVICE; }
CUresult cuGetErrorName(CUresult error, const char** name) {
#define NAME(own) if (error == own) { *name = #own; OK; }
  NAME(CUDA_ERROR_OUT_OF_MEMORY) NAME(CUDA_ERROR_NO_DEVICE) NAME(CUDA_ERROR_LAUNCH_FAILED)
  return CUDA_ERROR_INVALID_VALUE;
}
CUresult cuDeviceGet(CUdevice* device, int ordinal) { *device = ordinal; OK; }
CUresult cuDeviceGetName(char* name, int length, CUdevice) { strncpy(name, "Mock GPU", length); OK; }
CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute which, CUdevice) {
  *value = which == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT ? cores
    : which == CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK ? 49152
    : which == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? 9 : 0;
  OK;
}
CUresult cuDevicePrimaryCtxRetain(CUcontext* slot, CUdevice) { *slot = (CUcontext)&cores; OK; }
CUresult cuCtxSetCurrent(CUcontext own) { NEED(own == (CUcontext)&cores); context = own; OK; }
CUresult cuMemGetInfo(size_t* free, size_t* total) { NEED(context); *total = 2 * (*free = reported); OK; }
CUresult cuMemAlloc(CUdeviceptr* address, size_t bytes) {
  NEED(context && bytes > 0);
  size_t used = bytes, mapped = (bytes + 4095) / 4096 * 4096;
  for (auto own : allocations) used += own.second;
  if (used > available) return CUDA_ERROR_OUT_OF_MEMORY;
  char* start = (char*)mmap(0, mapped + (2 << 20), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + (1 << 20);
  mprotect(start, mapped, PROT_READ | PROT_WRITE); memset(start, 255, mapped);
  allocations[*address = (CUdeviceptr)start + mapped - bytes] = bytes;
  OK;
}
CUresult cuMemFree(CUdeviceptr at) {
  NEED(allocations.count(at));
  mprotect((void*)(at / 4096 * 4096), allocations[at], PROT_NONE); allocations.erase(at);
  OK;
}
#define IDLE(s) NEED(handles.count(s) && !s->capture)
CUresult cuMemsetD32Async(CUdeviceptr at, unsigned value, size_t n, CUstream s) {
  IDLE(s); NEED(holds(at, 4 * n)); std::fill_n((unsigned*)at, n, value); OK;
}
CUresult cuMemcpyHtoDAsync(CUdeviceptr at, const void* from, size_t n, CUstream s) { IDLE(s); NEED(holds(at, n)); memcpy((void*)at, from, n); OK; }
CUresult cuMemcpyDtoHAsync(void* to, CUdeviceptr at, size_t n, CUstream s) { IDLE(s); NEED(holds(at, n)); memcpy(to, (void*)at, n); OK; }
CUresult cuModuleLoadData(CUmodule* slot, const void* path) {
  void* library = dlopen((const char*)path, RTLD_NOW);
  NEED(library); return make(slot, new Module{ library });
}
CUresult cuModuleGetFunction(CUfunction* slot, CUmodule module, const char* name) {
  NEED(handles.count(module));
  auto find = [&](std::string own) { return dlsym(((Module*)module)->library, own.c_str()); };
  std::string own = name;
  NEED(find(own));
  *slot = (CUfunction) new Kernel{ (void (*)(int, float**))find(own + "_run"), *(int*)find(own + "_banks"), (void (*)())find("poison") };
  OK;
}
CUresult cuModuleUnload(CUmodule module) { return drop(module); }
CUresult cuLaunchKernel(CUfunction f, unsigned x, unsigned y, unsigned z, unsigned a, unsigned b, unsigned c, unsigned shared, CUstream s, void** args, void** extra) {
  NEED(handles.count(s) && x > 0 && y * z * b * c == 1 && a <= 1024 && !shared && !extra);
  Launch launch{ (Kernel*)f, x, a, *(int*)args[0] };
  for (int i = 1; i <= launch.kernel->banks; i++) { NEED(allocations.count(*(CUdeviceptr*)args[i])); launch.banks.push_back(*(float**)args[i]); }
  if (s->capture) s->capture->push_back(launch); else start(launch, s);
  OK;
}
CUresult cuStreamCreate(CUstream* slot, unsigned) { return make(slot, new CUstream_st{}); }
CUresult cuStreamSynchronize(CUstream s) { IDLE(s); return s->failed ? CUDA_ERROR_LAUNCH_FAILED : CUDA_SUCCESS; }
CUresult cuStreamDestroy(CUstream s) { return drop(s); }
CUresult cuStreamBeginCapture(CUstream s, CUstreamCaptureMode) { IDLE(s); s->capture = new std::vector<Launch>; OK; }
CUresult cuStreamEndCapture(CUstream s, CUgraph* slot) { NEED(s->capture); return make(slot, std::exchange(s->capture, nullptr)); }
CUresult cuGraphInstantiateWithFlags(CUgraphExec* slot, CUgraph graph, unsigned long long) {
  NEED(handles.count(graph)); return make(slot, new std::vector<Launch>(*(std::vector<Launch>*)graph));
}
CUresult cuGraphLaunch(CUgraphExec graph, CUstream s) {
  IDLE(s); NEED(handles.count(graph)); graphLaunches++;
  for (auto& launch : *(std::vector<Launch>*)graph) start(launch, s);
  OK;
}
CUresult cuGraphDestroy(CUgraph graph) { return drop(graph); }
CUresult cuGraphExecDestroy(CUgraphExec graph) { return drop(graph); }
CUresult cuEventCreate(CUevent* slot, unsigned) { return make(slot, new CUevent_st{}); }
CUresult cuEventRecord(CUevent event, CUstream s) { IDLE(s); event->at = clockTime; OK; }
CUresult cuEventElapsedTime(float* time, CUevent from, CUevent to) { *time = to->at - from->at; OK; }
CUresult cuEventDestroy(CUevent event) { return drop(event); }

struct _nvrtcProgram { std::string path; };
nvrtcResult nvrtcVersion(int* major, int* minor) { *major = *minor = 0; return NVRTC_SUCCESS; }
nvrtcResult nvrtcCreateProgram(nvrtcProgram* slot, const char* source, const char*, int, const char* const*, const char* const*) {
  *slot = new _nvrtcProgram{ FOLDER "/" + std::to_string(builds++) };
  std::ofstream file((*slot)->path + ".cc");
  file << source << "\\n";
  for (int i = 0; strstr(source, (" kernel" + std::to_string(i) + "(").c_str()); i++) file << "EXPORT(kernel" << i << ")\\n";
  return NVRTC_SUCCESS;
}
nvrtcResult nvrtcCompileProgram(nvrtcProgram own, int, const char* const* options) {
  if (strcmp(options[0], "--gpu-architecture=sm_90")) return NVRTC_ERROR_INVALID_OPTION;
  std::string command = "cd '" FOLDER "' && g++ -std=c++17 -w -shared -fPIC -include prelude.h '" + own->path + ".cc' ./mock.so -o '" + own->path + "'";
  return system(command.c_str()) ? NVRTC_ERROR_COMPILATION : NVRTC_SUCCESS;
}
nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram, size_t* size) { *size = 1; return NVRTC_SUCCESS; }
nvrtcResult nvrtcGetProgramLog(nvrtcProgram, char* log) { *log = 0; return NVRTC_SUCCESS; }
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram own, size_t* size) { *size = own->path.size() + 1; return NVRTC_SUCCESS; }
nvrtcResult nvrtcGetCUBIN(nvrtcProgram own, char* cubin) { strcpy(cubin, own->path.c_str()); return NVRTC_SUCCESS; }
nvrtcResult nvrtcDestroyProgram(nvrtcProgram* slot) { delete *slot; return NVRTC_SUCCESS; }
}
`;

/** Fails to compile unless each declared parameter has the size of the header's, and each pointer's target too. */
function headerChecks() {
  const signatures = Object.entries({ ...DRIVER_SIGNATURES, ...NVRTC_SIGNATURES });
  return `
template <class Ours, class Theirs> constexpr bool fits() {
  using Target = std::remove_pointer_t<Ours>;
  if constexpr (!std::is_pointer_v<Ours>) return sizeof(Ours) == sizeof(Theirs) && !std::is_floating_point_v<Theirs>;
  else if constexpr (std::is_void_v<Target>) return std::is_pointer_v<Theirs>;
  else return std::is_pointer_v<Theirs> && sizeof(Target) == sizeof(std::remove_pointer_t<Theirs>);
}
template <class... O, class R, class... T> constexpr bool same(int (*)(O...), R (*)(T...)) { return sizeof(R) == 4 && (fits<O, T>() && ...); }
${signatures.map(([name, own]) => `static_assert(same((int (*)(${own.replace('_Out_', '')}))nullptr, ${name}));`).join('\n')}
${Object.entries(CU)
  .map(([name, value]) => `static_assert(${name} == ${value});`)
  .join('\n')}`;
}

const INCLUDES = `algorithm cstdint cstring fstream map numeric random set string type_traits utility vector
  dlfcn.h setjmp.h sys/mman.h ucontext.h cuda.h nvrtc.h`.split(/\s+/);

/** Builds a stand-in for both the driver and NVRTC, which runs the generated CUDA C on the CPU. */
export function buildMock() {
  const home = process.env.CUDA_HOME;
  if (!home) throw new Error('These tests need the CUDA headers. Source .ci/gpu-tools.sh, or set CUDA_HOME.');
  const folder = mkdtempSync(join(tmpdir(), 'pnode-mock-'));
  const [source, path] = [join(folder, 'mock.cc'), join(folder, 'mock.so')];
  const head = INCLUDES.map((name) => `#include <${name}>\n`).join('');
  writeFileSync(join(folder, 'prelude.h'), KERNEL_PRELUDE);
  writeFileSync(source, [head, headerChecks(), MACHINE, LIBRARIES].join('\n'));
  const includes = ['include', 'targets/x86_64-linux/include', 'targets/sbsa-linux/include'].map(
    (own) => `-I${join(home, own)}`,
  );
  const flags = ['-std=c++17', '-O1', '-U_FORTIFY_SOURCE', '-w', '-shared', '-fPIC', '-Wl,-soname,mock.so'];
  execFileSync('g++', [...flags, ...includes, `-DFOLDER="${folder}"`, source, '-o', path]);
  const library = koffi.load(path);
  const configure = library.func('void mockConfigure(int cores, size_t reported, size_t available)');
  return {
    folder,
    libraries: { driver: path, nvrtc: path },
    /** `reported` is the free memory that the driver tells of, and `available` what it really gives. */
    configure: ({ cores = 132, reported = 2 ** 32, available = 2 ** 32 } = {}) => configure(cores, reported, available),
    handles: library.func('int mockHandles()'),
    graphLaunches: library.func('int mockGraphLaunches()'),
    builds: library.func('int mockBuilds()'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
