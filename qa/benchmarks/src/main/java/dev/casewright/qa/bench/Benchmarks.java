package dev.casewright.qa.bench;

import dev.casewright.input.Names;
import dev.casewright.qa.leaves.LeaveFit;
import dev.casewright.qa.peer.Choco;
import dev.casewright.qa.peer.CpSat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the named benchmarks, or all of the usual ones. Markdown goes to standard output, and progress to errors. */
public final class Benchmarks {
    private static final List<String> ON_REQUEST =
            List.of("choco-models", "cpsat-models", "games", "search", "fit-leaves");

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        List<String> names = new ArrayList<>(List.of(args));
        boolean quick = names.removeAll(List.of("--quick"));
        Map<String, Job> jobs = jobs(new Launcher(Path.of(System.getProperty("casewright.checkout", "."))), quick);
        String url = take("--url=", names);
        String data = take("--data=", names);
        jobs.put("games", () -> new Games(url, Path.of(data), quick).print());
        jobs.put("search", () -> new LibrarySearch(url, Path.of(data), quick).print());
        if ((names.contains("games") || names.contains("search")) && (data.isEmpty() || !Gateway.isOnLoopback(url))) {
            System.err.println(
                    "games and search need --url=http://127.0.0.1:PORT and --data=DIR of a running ./casewright up.");
            System.exit(2);
        }
        for (String name : names) {
            if (jobs.keySet().stream().noneMatch(job -> selects(name, job))) {
                System.err.println("Usage: qa/benchmarks/run [--no-build] [--quick] [--url=URL --data=DIR] [NAME...]");
                System.err.println("No benchmark is called " + Names.quote(name) + ". There are: solve, "
                        + String.join(", ", jobs.keySet()));
                System.exit(2);
            }
        }
        System.out.println(hardware() + (quick ? " A quick run: the figures are rough." : ""));
        for (Map.Entry<String, Job> job : jobs.entrySet()) {
            if (names.isEmpty()
                    ? !ON_REQUEST.contains(job.getKey())
                    : names.stream().anyMatch(name -> selects(name, job.getKey()))) {
                job.getValue().run();
            }
        }
    }

    /** Removes an option from the arguments, and gives its value, or nothing if it is absent. */
    private static String take(String prefix, List<String> arguments) {
        List<String> given =
                arguments.stream().filter(one -> one.startsWith(prefix)).toList();
        arguments.removeAll(given);
        return given.isEmpty() ? "" : given.get(given.size() - 1).substring(prefix.length());
    }

    private static boolean selects(String name, String job) {
        return job.equals(name) || job.startsWith(name + "-");
    }

    private static Map<String, Job> jobs(Launcher launcher, boolean quick) {
        EngineRows engine = new EngineRows(new Jmh(quick));
        LongRuns longRuns = new LongRuns(launcher, quick);
        Map<String, Job> jobs = new LinkedHashMap<>();
        jobs.put("solve-4x4", () -> engine.solve(Pool.SMALL));
        jobs.put("solve-6x7", () -> engine.solve(Pool.USUAL));
        jobs.put("solve-random", () -> engine.solve(Pool.UNSTRUCTURED));
        jobs.put("solve-10x7", () -> engine.solve(Pool.LARGE));
        jobs.put("generate", engine::generate);
        jobs.put("record", engine::record);
        jobs.put("proof", engine::proof);
        jobs.put("assess", engine::assess);
        jobs.put("judge", new JudgingRows(new Jmh(quick))::print);
        jobs.put("shapes", new ShapesRows(new Jmh(quick))::print);
        jobs.put("bots", new MatchRows(quick)::print);
        jobs.put("fit-leaves", () -> LeaveFit.run(launcher.checkout(), quick));
        jobs.put("wordplay-game", new FindingPlays(quick)::games);
        jobs.put("wordplay-moves", new FindingPlays(quick)::moves);
        jobs.put("wordplay-command", new MiningPlays(launcher, quick)::command);
        jobs.put("wordplay-cores", new MiningPlays(launcher, quick)::cores);
        jobs.put("word-graph", new WordGraphRows(quick)::print);
        jobs.put("cores", longRuns::cores);
        jobs.put("stream", longRuns::stream);
        jobs.put("filter", new Filtering(quick)::print);
        jobs.put("sizes", new EverySize(launcher, quick)::print);
        jobs.put("open", new Opening(launcher, quick)::print);
        jobs.put("choco-models", () -> PeerTrials.print("Choco", Choco.trials(), quick ? 4 : 12));
        jobs.put("cpsat-models", () -> PeerTrials.print("CP-SAT", CpSat.trials(), quick ? 2 : 4));
        return jobs;
    }

    private static String hardware() throws IOException {
        Path cpus = Path.of("/proc/cpuinfo");
        String processor = (Files.exists(cpus) ? Files.readAllLines(cpus) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.replaceFirst(".*?:\\s*", ""))
                        .findFirst()
                        .orElse(System.getProperty("os.arch"));
        return "Measured on " + Runtime.getRuntime().availableProcessors() + " cores (" + processor + ") under "
                + System.getProperty("os.name") + ", with " + System.getProperty("java.vm.name") + " "
                + System.getProperty("java.version") + ".";
    }

    private interface Job {
        void run() throws Exception;
    }
}
