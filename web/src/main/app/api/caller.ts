import { newKey, type Reading } from "./http";

/** Someone in whose name requests are made. */
export abstract class Caller {
  abstract authorization(): Promise<Record<string, string>>;

  abstract send<T>(path: string, request: RequestInit, read?: Reading<T>): Promise<T>;

  get<T>(path: string): Promise<T> {
    return this.send<T>(path, {});
  }

  post<T>(path: string, body: object, key: string = newKey()): Promise<T> {
    return this.write<T>("POST", path, body, { "Idempotency-Key": key });
  }

  put<T>(path: string, body: object): Promise<T> {
    return this.write<T>("PUT", path, body);
  }

  patch<T>(path: string, body: object): Promise<T> {
    return this.write<T>("PATCH", path, body);
  }

  remove(path: string): Promise<unknown> {
    return this.send(path, { method: "DELETE" });
  }

  private write<T>(method: string, path: string, body: object, headers: Record<string, string> = {}): Promise<T> {
    return this.send<T>(path, {
      method,
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...headers },
    });
  }
}
