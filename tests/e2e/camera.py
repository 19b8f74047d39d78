"""Chromium's fake camera, which plays a video file whenever a page opens it."""

import io

from PIL import Image, ImageFilter

WIDTH, HEIGHT = 1280, 960
# How blurred and how crooked the code is in each frame, as a hand brings it into view.
APPROACH = ((30, 12), (12, 8), (1, 4), (0.5, -3))


class Camera:
    def __init__(self, folder):
        self.video = folder / "camera.y4m"
        self.arguments = [
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-video-capture={self.video}",
        ]

    def film(self, picture):
        code = Image.open(io.BytesIO(picture)).convert("L").resize((780, 780))
        scene = Image.new("L", (WIDTH, HEIGHT), 110)
        scene.paste(code.point(lambda light: 40 + light * 0.7), (250, 90))
        no_colour = bytes([128]) * (WIDTH * HEIGHT // 2)
        with self.video.open("wb") as video:
            video.write(f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F4:1 Ip A1:1 C420jpeg\n".encode())
            for blur, tilt in APPROACH:
                frame = scene.rotate(tilt, Image.BICUBIC).filter(ImageFilter.GaussianBlur(blur))
                video.write(b"FRAME\n" + frame.tobytes() + no_colour)
