#include "sky/files/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "sky/files/file_error.hpp"

namespace sky {
namespace {

constexpr int gzip_wrapper = MAX_WBITS + 16;
constexpr int zlib_memory_level = 8;

using StreamEnd = std::unique_ptr<z_stream, int (*)(z_streamp)>;

z_stream stream_reading(std::string_view bytes) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  return stream;
}

}  // namespace

std::string gzip(std::string_view content) {
  z_stream stream = stream_reading(content);
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_wrapper, zlib_memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const StreamEnd end(&stream, deflateEnd);
  std::string packed(deflateBound(&stream, stream.avail_in), '\0');
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  return packed;
}

std::string gunzip(std::string_view packed, std::size_t max_bytes, std::string_view name) {
  z_stream stream = stream_reading(packed);
  if (inflateInit2(&stream, gzip_wrapper) != Z_OK) throw std::bad_alloc();
  const StreamEnd end(&stream, inflateEnd);

  std::string content;
  std::array<char, 16384> block{};
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) throw FileError(name, cause::cut_short);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw FileError(name, cause::damaged, stream.msg != nullptr ? stream.msg : zError(status));
    }
    if (stream.total_out > max_bytes) {
      throw FileError(name, cause::unpacks_too_large(max_bytes / 1024));
    }
    content.append(block.data(), block.size() - stream.avail_out);
  }
  if (stream.avail_in != 0) throw FileError(name, cause::damaged, "other data follows its end");
  return content;
}

}  // namespace sky
