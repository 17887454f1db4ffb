export const PASSWORD = 'plum tree at dusk';

/** A program that calls the site over HTTP and keeps its cookies. */
export class Client {
  cookies = new Map();
  id = 0;
  name = '';

  constructor(url) {
    this.url = url;
  }

  get cookie() {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  /** The raw response, for downloads and headers. */
  async fetch(call, input = {}, { key, headers, file } = {}) {
    const [method, path] = call.split(' ');
    const inQuery = method === 'GET' || file;
    const form = new FormData();
    if (file) form.append('file', file);
    const response = await fetch(`${this.url}${path}${inQuery ? `?${new URLSearchParams(input)}` : ''}`, {
      method,
      headers: {
        cookie: this.cookie,
        ...(!inQuery && { 'content-type': 'application/json' }),
        ...(key && { 'idempotency-key': key }),
        ...headers,
      },
      body: file ? form : inQuery ? undefined : JSON.stringify(input),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      this.cookies.set(name, value);
    }
    return response;
  }

  /** The envelope and HTTP status, refusal or not. */
  async send(call, input, options) {
    const response = await this.fetch(call, input, options);
    return { status: response.status, ...(await response.json()) };
  }

  /** The `data` of a call that must succeed. */
  async call(call, input, options) {
    const { status_code, data, message } = await this.send(call, input, options);
    if (status_code !== 6000) throw new Error(`${call} was refused with ${status_code}: ${message}`);
    return data;
  }

  async register(name, extra = {}) {
    const body = { name, password: PASSWORD, secondPassword: PASSWORD, agreeTerms: true, ...extra };
    this.id = (await this.call('POST /site/api/v1/user/register', body)).userId;
    this.name = name;
    return this;
  }

  async balance() {
    return (await this.call('POST /fd/api/v1/transfer/getBalance')).centerWalletBalance;
  }
}
