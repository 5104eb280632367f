#include <cstdio>

extern "C" __device__ int exercise_list(int length);

extern "C" __global__ void list_kernel(int *step) { *step = exercise_list(10000); }

int main() {
  int *step = nullptr;
  cudaError_t error = cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 << 20);
  if (error == cudaSuccess && (error = cudaMallocManaged(&step, sizeof *step)) == cudaSuccess) {
    *step = -1;
    list_kernel<<<1, 1>>>(step);
    error = cudaDeviceSynchronize();
  }
  if (error != cudaSuccess) {
    std::printf("%s\n", cudaGetErrorString(error));
    return 100;
  }
  return *step;
}
