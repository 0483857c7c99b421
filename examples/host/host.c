// usage: host scale.bin
// Loads the binary of scale.c on an Intel GPU through OpenCL, and runs it.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 100, LANES = 32, INTEL = 0x8086 };

static void check(cl_int status, const char *step) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "%s failed with the OpenCL error %d\n", step, status);
    exit(1);
  }
}

static cl_device_id intel_gpu(void) {
  cl_platform_id platforms[16];
  cl_uint count = 0;
  clGetPlatformIDs(16, platforms, &count);
  for (cl_uint at = 0; at < count && at < 16; at++) {
    cl_device_id device;
    cl_uint vendor = 0;
    if (clGetDeviceIDs(platforms[at], CL_DEVICE_TYPE_GPU, 1, &device, NULL) == CL_SUCCESS)
      clGetDeviceInfo(device, CL_DEVICE_VENDOR_ID, sizeof vendor, &vendor, NULL);
    if (vendor == INTEL)
      return device;
  }
  fputs("OpenCL finds no Intel GPU\n", stderr);
  exit(3);
}

int main(int argc, char **argv) {
  static unsigned char bytes[1 << 20];
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file) {
    fputs("usage: host scale.bin\n", stderr);
    return 2;
  }
  const unsigned char *binary = bytes;
  size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);

  cl_int status;
  cl_device_id device = intel_gpu();
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "Making a context");
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  check(status, "Making a queue");
  // The output of `--emit spirv` goes to clCreateProgramWithIL instead.
  cl_program program = clCreateProgramWithBinary(context, 1, &device, &size, &binary, NULL, &status);
  check(status, "Loading the binary");
  check(clBuildProgram(program, 1, &device, "-vc-codegen", NULL, NULL), "Building the program");
  cl_kernel kernel = clCreateKernel(program, "scale", &status);
  check(status, "Finding the kernel");

  float x[COUNT];
  cl_int count = COUNT;
  for (int at = 0; at < COUNT; at++)
    x[at] = at;
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, x, &status);
  check(status, "Making a buffer");
  check(clSetKernelArg(kernel, 0, sizeof buffer, &buffer), "Passing the buffer");
  check(clSetKernelArg(kernel, 1, sizeof count, &count), "Passing the count");
  // The grid counts hardware threads, not lanes.
  size_t threads = (COUNT + LANES - 1) / LANES, group = 1;
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &threads, &group, 0, NULL, NULL), "The launch");
  check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof x, x, 0, NULL, NULL), "Reading the result");
  printf("x[%d] = %g\n", COUNT - 1, x[COUNT - 1]);
}
