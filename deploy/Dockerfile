FROM python:3.11-slim

# The lock also pins the development tools; as a constraint it installs none of them.
COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.lock /source \
 && install -m 755 /source/deploy/entrypoint.sh /source/deploy/first-run.sh /source/deploy/processor-levels.sh \
    /usr/local/bin/ \
 && rm -r /source \
 && install -d -o 10001 -g 10001 /opt/kernels /secrets /marks

USER 10001:10001
ENV ARCPLY_KERNEL_DIR=/opt/kernels HOME=/tmp
RUN for level in $(processor-levels.sh); do ARCPLY_PROCESSOR_LEVEL=$level entrypoint.sh compile || exit; done

ENV ARCPLY_HOST=0.0.0.0 ARCPLY_HTTP_PORT=8080
EXPOSE 8080 50051
HEALTHCHECK --interval=5s --timeout=3s --start-period=30s \
  CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /readyz HTTP/1.0\\r\\n\\r\\n' >&3 && head -1 <&3 | grep -q 200"]
ENTRYPOINT ["entrypoint.sh"]
CMD ["serve"]
