package org.jflang.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** runtime/core never recurses and needs only an allocator, so it also serves a GPU. */
class RuntimeCoreTest {
  private static final Path ROOT = Path.of(System.getProperty("jflang.root"));
  private static final Path TESTS = ROOT.resolve("test/core");
  private static final String GPU = "sm_75";

  @TempDir Path scratch;

  @Test
  void nothingRecursesAndOnlyUserProceduresAreCalledIndirectly() throws Exception {
    CallGraph graph = callGraph(core());
    assertEquals(Set.of(), graph.recursive());
    assertEquals(Set.of("jf_call_assignment", "jf_call_final"), graph.indirectCallers());
    assertEquals(Set.of("_jf_free", "_jf_try_allocate"), graph.imports());
  }

  @Test
  void recursionThatIsPutInIsFound() throws Exception {
    List<Path> sources = core();
    Path ending = ROOT.resolve("runtime/core/ending.c");
    Path changed = scratch.resolve("ending.c");
    String recursing = "_jf_object_destroy(NULL, 0) ? FAILED : jf_queue_add(";
    Files.writeString(changed, Files.readString(ending).replace("jf_queue_add(", recursing));
    sources.set(sources.indexOf(ending), changed);
    Set<String> recursive = callGraph(sources).recursive();
    assertTrue(
        recursive.containsAll(Set.of("_jf_object_destroy", "objects:run", "jf_start_ending")),
        recursive.toString());
  }

  @Test
  void theKernelsWorkIsRightOnTheHost() throws Exception {
    List<Path> sources = coreWithList();
    sources.add(TESTS.resolve("host.c"));
    clang(sources, "-O2", "-o", "list");
    run(List.of("valgrind", "-q", "--error-exitcode=99", "--leak-check=full", "./list"));
  }

  @Test
  void buildsForAmdGpus() throws Exception {
    clang(coreWithList(), "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib", "-O2", "-c");
    assertEquals(coreWithList().size(), made(".o").size());
  }

  @Test
  void buildsForNvidiaGpus() throws Exception {
    assertEquals(coreWithList().size(), ptx().size());
  }

  @Test
  void nvlinkKnowsTheStackSize() throws Exception {
    String report = linkKernel();
    assertFalse(report.contains("warning"), report);
    assertTrue(
        Pattern.compile("'list_kernel':\\n.* [1-9]\\d* stack").matcher(report).find(), report);
  }

  @Test
  void theKernelRunsOnAGpu() throws Exception {
    assumeTrue(Files.exists(Path.of("/dev/nvidiactl")), "there is no GPU");
    linkKernel();
    run(List.of("./kernel"));
  }

  /** Gives what nvlink reports. */
  private String linkKernel() throws IOException, InterruptedException {
    assumeTrue(isInstalled("nvlink") && isInstalled("nvcc"), "nvlink is not installed");
    String kernel = TESTS.resolve("kernel.cu").toString();
    run(List.of("nvcc", "-arch=" + GPU, "-dc", kernel), ptx());
    return run(List.of("nvcc", "-arch=" + GPU, "-Xnvlink", "-v", "-o", "kernel"), made(".o"));
  }

  private List<Path> ptx() throws IOException, InterruptedException {
    clang(
        coreWithList(), "--target=nvptx64-nvidia-cuda", "-march=" + GPU, "-nogpulib", "-O2", "-S");
    for (Path assembly : made(".s")) {
      Files.move(assembly, scratch.resolve(stem(assembly) + ".ptx"));
    }
    return made(".ptx");
  }

  /** Without optimisation, which could turn recursion into a loop. */
  private CallGraph callGraph(List<Path> sources) throws IOException, InterruptedException {
    clang(sources, "-O0", "-S", "-emit-llvm");
    CallGraph graph = new CallGraph();
    for (Path module : made(".ll")) {
      graph.add(stem(module), Files.readString(module));
    }
    return graph;
  }

  private static List<Path> core() throws IOException {
    return filesIn(ROOT.resolve("runtime/core"), ".c");
  }

  private static List<Path> coreWithList() throws IOException {
    List<Path> sources = core();
    sources.add(TESTS.resolve("list.c"));
    return sources;
  }

  private List<Path> made(String suffix) throws IOException {
    return filesIn(scratch, suffix);
  }

  private static List<Path> filesIn(Path folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return new ArrayList<>(files.filter(f -> f.toString().endsWith(suffix)).sorted().toList());
    }
  }

  private static String stem(Path file) {
    return file.getFileName().toString().replaceFirst("\\.\\w+$", "");
  }

  private static boolean isInstalled(String command) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, command)));
  }

  private void clang(List<Path> sources, String... flags) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("clang-22", "-std=c11", "-ffreestanding"));
    command.addAll(List.of("-Wall", "-Wextra", "-Werror"));
    command.addAll(
        List.of("-I" + ROOT.resolve("runtime"), "-I" + ROOT.resolve("target/generated/c")));
    command.addAll(List.of(flags));
    run(command, sources);
  }

  private String run(List<String> words, List<Path> files)
      throws IOException, InterruptedException {
    return run(Stream.concat(words.stream(), files.stream().map(Path::toString)).toList());
  }

  private String run(List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(scratch.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, process.waitFor(), String.join(" ", command) + "\n" + output);
    return output;
  }
}
