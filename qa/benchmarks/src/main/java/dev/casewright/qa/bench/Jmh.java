package dev.casewright.qa.bench;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Runs one benchmark at a time, each in a new JVM and all under the same settings. */
record Jmh(boolean quick) {
    private static final TimeValue ITERATION = TimeValue.milliseconds(300);
    private static final double CONFIDENCE = 0.95;

    Timing time(Class<?> benchmarks, String method, Map<String, String> parameters) {
        System.err.println("Timing " + benchmarks.getSimpleName() + "." + method + " " + parameters.values());
        // Choco has far more code for the compiler to get through.
        int warmUps = parameters.containsValue("choco") ? 24 : 12;
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(benchmarks.getName() + "." + method + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .jvmArgsAppend("-XX:+UseSerialGC", "-Xms512m", "-Xmx512m")
                .warmupIterations(quick ? 4 : warmUps)
                .warmupTime(ITERATION)
                .measurementIterations(quick ? 3 : 5)
                .measurementTime(ITERATION)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach(options::param);
        try {
            Statistics times =
                    new Runner(options.build()).runSingle().getPrimaryResult().getStatistics();
            return new Timing(times.getMean(), times.getMeanErrorAt(CONFIDENCE));
        } catch (RunnerException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A mean and the half-width of its confidence interval, in microseconds. */
    record Timing(double mean, double error) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, mean < 100 ? "%.1f ± %.1f µs" : "%,.0f ± %,.0f µs", mean, error);
        }
    }
}
