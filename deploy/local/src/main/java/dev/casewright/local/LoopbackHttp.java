package dev.casewright.local;

import java.net.http.HttpClient;

/** HTTP to the stack's own services. */
final class LoopbackHttp {
    private LoopbackHttp() {}

    /** A proxy that is set for the machine could not reach them. */
    static HttpClient client() {
        return HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .version(HttpClient.Version.HTTP_1_1)
                .build();
    }
}
