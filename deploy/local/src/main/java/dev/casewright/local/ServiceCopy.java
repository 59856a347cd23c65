package dev.casewright.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/** A copy of a service's jars or executable, which its replicas share and no rebuild can pull away. */
record ServiceCopy(Service service, Path file, boolean isNative) {
    private static final String MAIN_JAR = "quarkus-run.jar";
    private static final String DIRECTIVES_FILE = "compiler.json";

    /** Optimising the libraries too would take a core for the first minutes of play. */
    private static final String DIRECTIVES = """
            [{"match": ["dev/casewright/*.*", "java/util/Bit*.*", "java/util/Arrays.*"], "c2": {"Exclude": false}},
             {"match": "*.*", "c2": {"Exclude": true}}]
            """;

    /**
     * On Linux a JVM ignores priorities unless it is told otherwise. These make a mining job's threads give way to
     * players, and keep the JVM's own threads level with the rest.
     */
    private static final List<String> PRIORITIES = List.of(
            "-XX:ThreadPriorityPolicy=1",
            "-XX:JavaPriority1_To_OSPriority=10",
            "-XX:CompilerThreadPriority=0",
            "-XX:VMThreadPriority=0");

    static ServiceCopy make(Service service, Plan plan, DataFolder data) throws IOException {
        Path folder = Files.createDirectory(data.scratch().resolve(service.module()));
        Path executable = plan.nativeSolver();
        if (service == Service.SOLVER && executable != null) {
            Path copy = folder.resolve("solver-native");
            return new ServiceCopy(service, Files.copy(executable, copy, StandardCopyOption.COPY_ATTRIBUTES), true);
        }
        Path built = new Home(plan.home()).jarsOf(service);
        if (!Files.exists(built.resolve(MAIN_JAR))) {
            throw StartFailure.broken(service.module() + " is not built: there is no " + MAIN_JAR + " in " + built);
        }
        FileUtils.copyDirectory(built.toFile(), folder.toFile());
        Files.writeString(folder.resolve(DIRECTIVES_FILE), DIRECTIVES);
        return new ServiceCopy(service, folder.resolve(MAIN_JAR), false);
    }

    Program program(String name, Map<String, String> environment, Path log) {
        Path folder = Objects.requireNonNull(file.getParent());
        if (isNative) {
            List<String> command = List.of(file.toString(), "-Xmx192m", "-XX:+ExitOnOutOfMemoryError");
            return new Program(name, command, environment, folder, log, Signal.TERM, Signal.KILL);
        }
        var arguments = new ArrayList<String>();
        // A heap grows only in a full collection, which would hold up every move.
        arguments.addAll(service == Service.GATEWAY ? List.of("-Xms192m", "-Xmx320m") : List.of("-Xmx192m"));
        if (service.worksOnShards() && SystemUtils.IS_OS_LINUX) {
            arguments.addAll(PRIORITIES);
        }
        if (service.searches()) {
            arguments.addAll(
                    List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:CompilerDirectivesFile=" + DIRECTIVES_FILE));
        } else {
            // The first alone would shrink the code cache, until code is thrown out and compiled again under load.
            arguments.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=128m"));
        }
        arguments.addAll(List.of("-jar", file.toString()));
        return Program.java(name, arguments, environment, folder, log);
    }
}
